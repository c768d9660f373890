; The compact-code interpreter: what each operation does with its operand, which arrives in XA.
; All values have 16 bits. Every operation keeps Y, and goes on through compact.resume.

; op: where the operations start. They share a page, so one byte of a table names any of them.
section op, code, page
op:
        stack 8
compact_load:
        sta  compact.value
        stx  compact.value+1
        jmp  (compact.resume)

compact_add:
        clc
        adc  compact.value
        sta  compact.value
        txa
.high:  adc  compact.value+1
        sta  compact.value+1
        jmp  (compact.resume)

compact_subtract:
        eor  #$ff
        sec
        adc  compact.value
        sta  compact.value
        txa
        eor  #$ff
        jmp  compact_add.high

compact_subtract_from:
        sec
        sbc  compact.value
        sta  compact.value
        txa
        sbc  compact.value+1
        sta  compact.value+1
        jmp  (compact.resume)

compact_and:
        and  compact.value
        sta  compact.value
        txa
        and  compact.value+1
        sta  compact.value+1
        jmp  (compact.resume)

compact_or:
        ora  compact.value
        sta  compact.value
        txa
        ora  compact.value+1
        sta  compact.value+1
        jmp  (compact.resume)

compact_xor:
        eor  compact.value
        sta  compact.value
        txa
        eor  compact.value+1
        sta  compact.value+1
        jmp  (compact.resume)

compact_index_by_value:
        lda  compact.value
        ldx  compact.value+1
compact_index:
        sta  compact.index
        stx  compact.index+1
        jmp  (compact.resume)

; The operand is the number of a slot.
compact_store:
        clc
        adc  compact.frame
        tax
        lda  compact.value
        sta  compact.lows,x
        lda  compact.value+1
        sta  compact.highs,x
        jmp  (compact.resume)

; Finding the operand has left its address in compact.pointer, and X = 0.
compact_decrement_byte:
        sec
        sbc  #2
compact_increment_byte:
        clc
        adc  #1
        sta  compact.value
        stx  compact.value+1
compact_store_byte:
        lda  compact.value
        sta  (compact.pointer,x)
        jmp  (compact.resume)

; These compare the accumulator with the operand, without sign. A distance follows.
compact_if_equal:
        cmp  compact.value
        bne  compact_stay
        cpx  compact.value+1
        bne  compact_stay
compact_go:
        jmp  compact_take_branch
compact_if_unequal:
        cmp  compact.value
        bne  compact_go
        cpx  compact.value+1
        bne  compact_go
compact_stay:
        jmp  compact_skip_branch
compact_if_less:
        clc
        sbc  compact.value
.high:  txa
        sbc  compact.value+1
        bcc  compact_stay
        jmp  compact_take_branch
compact_if_at_most:
        cmp  compact.value
        jmp  compact_if_less.high
compact_if_at_least:
        clc
        sbc  compact.value
.high:  txa
        sbc  compact.value+1
        bcc  compact_go
        jmp  compact_skip_branch
compact_if_greater:
        cmp  compact.value
        jmp  compact_if_at_least.high

; The rest are too long for this page.
compact_push_and_load:      jmp  compact_pushing
compact_store_word:         jmp  compact_storing_word
compact_increment:          jmp  compact_incrementing
compact_extend_sign:        jmp  compact_extending_sign
compact_shift_left:         jmp  compact_shifting_left
compact_shift_right:        jmp  compact_shifting_right
compact_shift_right_signed: jmp  compact_shifting_signed
compact_multiply:           jmp  compact_multiplying
compact_divide:             jmp  compact_dividing
compact_remainder:          jmp  compact_taking_remainder
compact_call:               jmp  compact_calling
compact_call_native:        jmp  compact_calling_native
compact_call_native_byte:   jmp  compact_calling_native.for_byte
compact_call_wide_native:   jmp  compact_calling_native.wide
compact_call_wide_native_byte:
                            jmp  compact_calling_native.wide_for_byte
compact_return:             jmp  compact_returning

; compact_storing_word: store the accumulator where the operand came from.
section compact_storing_word, code
compact_storing_word:
        stack 8
        ldy  #1
        lda  compact.value+1
        sta  (compact.pointer),y
        ldy  compact.position   ; kept there while the operand was read
        ldx  #0
        jmp  compact_store_byte

; compact_incrementing: add 1 to a slot, and load it.
; In:       A = the number of the slot
section compact_incrementing, code
compact_incrementing:
        stack 8
        clc
        adc  compact.frame
        tax
        inc  compact.lows,x
        bne  .carried
        inc  compact.highs,x
.carried:
        lda  compact.lows,x
        sta  compact.value
        lda  compact.highs,x
        sta  compact.value+1
        jmp  (compact.resume)
