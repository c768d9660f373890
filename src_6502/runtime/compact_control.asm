; The compact-code interpreter: branches, calls and the ways to and from native code.
; None of these is ever the first half of a pair, so they go straight on to compact_fetch.
;
; The linker cannot see calls made through here. Each compact function declares them instead, with
; the bytes that are pushed for it: 3 by compact_calling or 4 by compact_enter, and 2 for a native
; call.

; compact_take_branch: move by the signed distance that follows. After a 0 comes an address.
section compact_take_branch, code
compact_take_branch:
        stack 0
        iny
        bne  .distance_found
        inc  compact.page+1
.distance_found:
        lda  (compact.page),y
        beq  .far
        bpl  .forward
        dec  compact.page+1
.forward:
        sty  compact.position
        clc
        adc  compact.position
        tay
        bcc  .arrived
        inc  compact.page+1
.arrived:
        jmp  compact_fetch
.far:   sty  compact.page
        ldy  #1
        lda  (compact.page),y
        tax
        iny
        lda  (compact.page),y
        sta  compact.page+1
        lda  #0
        sta  compact.page
        txa
        tay
        jmp  compact_fetch

; compact_skip_branch: step over a distance or an address.
compact_skip_branch:
        iny
        bne  .distance_found
        inc  compact.page+1
.distance_found:
        lda  (compact.page),y
        beq  .far
        jmp  compact_fetch
.far:   lda  #2
        bne  compact_take_branch.forward ; always

; compact_pushing: make the accumulator the next argument, and load XA.
section compact_pushing, code
compact_pushing:
        stack 8
        stx  compact.pointer
        sta  compact.position
        ldx  compact.top
        inc  compact.top
        lda  compact.value
        sta  compact.lows,x
        lda  compact.value+1
        sta  compact.highs,x
        lda  compact.position
        ldx  compact.pointer
        sta  compact.value
        stx  compact.value+1
        jmp  (compact.resume)

; compact_calling: call a compact function. The accumulator is its last argument.
; In:       XA = the address of its first byte, which is the number of slots in its frame
section compact_calling, code
compact_calling:
        stack 0
        sta  compact.position
        lda  compact.frame
        pha
        tya
        pha
        lda  compact.page+1
        pha
        stx  compact.page+1
        ldy  compact.position
        ldx  compact.top
        lda  compact.value
        sta  compact.lows,x
        lda  compact.value+1
        sta  compact.highs,x
.open_frame:
        lda  compact.frame_end
        sta  compact.frame
        clc
        adc  (compact.page),y
        sta  compact.frame_end
        sta  compact.top
        jmp  compact_fetch

; compact_returning: go back to the caller. The accumulator is the result.
; Out:      XA = the result, if the caller is native
section compact_returning, code
compact_returning:
        stack 0
        lda  compact.frame
        sta  compact.frame_end
        sta  compact.top
        pla
        beq  .to_native         ; no code lies in page 0
        sta  compact.page+1
        pla
        tay
        pla
        sta  compact.frame
        jmp  compact_fetch
.to_native:
        pla
        sta  compact.frame
        pla
        sta  compact.page+1
        pla
        sta  compact.suspended
        lda  compact.value
        ldx  compact.value+1
        rts

; compact_calling_native: call machine code, and load its result from XA, or from A alone.
; In:       XA = its address; its own A is the accumulator, and its X and Y are the second and
;           third bytes of compact.arguments. For a wide call, X is the accumulator's high byte.
section compact_calling_native, code
compact_calling_native:
        stack 0
        jsr  .call
.returned:
        ldy  compact.suspended
        jmp  compact_load
.wide:  jsr  .call_wide
        jmp  .returned
.wide_for_byte:
        jsr  .call_wide
        jmp  .byte_returned
.for_byte:
        jsr  .call
.byte_returned:
        ldx  #0
        beq  .returned          ; always
.call_wide:
        stx  compact.pointer+1
        ldx  compact.value+1
        jmp  .go
.call:  stx  compact.pointer+1
        ldx  compact.arguments+1
.go:    sta  compact.pointer
        sty  compact.suspended
        lda  compact.value
        ldy  compact.arguments+2
        jmp  (compact.pointer)

; compact_enter: run the compact function that follows the call, for a native caller.
; In:       A, X, Y and then compact.arguments+3 onwards = the bytes of the arguments
;           After the call, a byte with a bit for each parameter from bit 0 up, set for a word;
;           a last set bit ends them
; Out:      XA = the result, to the caller of the function
; Clobbers: Y, flags
section compact_enter, code
compact_enter:
        stack 0
        sta  compact.arguments
        stx  compact.arguments+1
        sty  compact.arguments+2
        pla
        sta  compact.pointer
        pla
        sta  compact.pointer+1
        lda  compact.suspended  ; there may be compact code further out
        pha
        lda  compact.page+1
        pha
        lda  compact.frame
        pha
        lda  #0
        pha
        lda  #hi(op)
        sta  compact.operation+1
        lda  #lo(compact_fetch)
        sta  compact.resume
        lda  #hi(compact_fetch)
        sta  compact.resume+1
        ldy  #1
        lda  (compact.pointer),y
        sta  compact.position
        dey
        ldx  compact.frame_end
.next_parameter:
        lsr  compact.position
        beq  .copied
        lda  compact.arguments,y
        iny
        sta  compact.lows,x
        sta  compact.value
        lda  #0
        bcc  .high_known
        lda  compact.arguments,y
        iny
.high_known:
        sta  compact.highs,x
        sta  compact.value+1
        inx
        bne  .next_parameter    ; always
.copied:
        clc
        lda  compact.pointer
        adc  #2
        tay
        lda  compact.pointer+1
        adc  #0
        sta  compact.page+1
        jmp  compact_calling.open_frame

; compact_print: print the text that follows in the compact code that called, and step over it.
; Clobbers: A, X, Y, flags
section compact_print, code
compact_print:
        ldx  compact.page+1
        lda  compact.suspended
        jsr  runtime_print_text.after
        lda  runtime_print_text.next
        sta  compact.suspended
        lda  runtime_print_text.next+1
        sta  compact.page+1
        rts
