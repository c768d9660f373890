; The loader, a raw binary: !BOOT on a disc, and the second file on a tape.
;
; The build adds a script at `script`, of three kinds of step:
;   text, OS_RETURN                 an OS command, such as LOAD
;   MOVE_BLOCK, from, to, length    in words
;   CALL_ROUTINE, from, to, address the unpacker, or the program, which never returns

        include "os.asm"

CALL_ROUTINE    equ 0
MOVE_BLOCK      equ 1

move_from       equ $70         ; these two are the unpacker's arguments as well
move_to         equ $72
move_length     equ $74
step            equ $76         ; the low byte of its address: the script is in one page

CLAIM_SIZE      equ IS_FIRST * (153 + !IS_DISC * 26)
ARRIVAL_SIZE    equ 76
AS_LOADED       equ LOAD_ADDRESS - (LOADER_HOME - ARRIVAL_SIZE - CLAIM_SIZE)

        org  LOADER_HOME - ARRIVAL_SIZE - CLAIM_SIZE
if IS_FIRST
        include "claim.inc"     ; a starter skips this
endif

; arrive: select MODE 7, then move the rest to LOADER_HOME, which until then may be in the screen.
; This part runs where it was loaded, at LOAD_ADDRESS.
arrive:
        cli                     ; a disc boots with interrupts off
        lda  #OSBYTE_SHADOW
        ldx  #1
        jsr  OSBYTE
        lda  #OSBYTE_ESCAPE_IS_A_KEY
        ldx  #1
        ldy  #0
        jsr  OSBYTE
        ldx  #0
.vdu:
        lda  .screen + AS_LOADED,x
        jsr  OSWRCH
        inx
        cpx  #.screen_end - .screen
        bne  .vdu
        ldx  #0
.move:
        lda  LOADER_HOME + AS_LOADED,x
        sta  LOADER_HOME,x
        inx
        bne  .move
        lda  #lo(show_error)
        sta  OS_ERROR_VECTOR
        lda  #hi(show_error)
        sta  OS_ERROR_VECTOR+1
        ldx  #lo(script)
        jmp  run_script
.screen:
        db   22, 7                              ; MODE 7
        db   23, 1, 0, 0, 0, 0, 0, 0, 0, 0      ; no cursor
if HAS_TITLE
        db   28, 12, 24, 39, 24                 ; the tape's messages keep to the bottom row
endif
.screen_end:
        ds   LOADER_HOME - $

; show_error: show what the filing system said, and try the same step again.
show_error:
        ldx  #$ff
        txs
        lda  #12                ; clear the row
        ldy  #0
.character:
        jsr  OSWRCH
        iny
        lda  (OS_ERROR),y
        bne  .character
        ldx  step

; run_script: carry out the steps from one on.
; In:       X = the low byte of its address
run_script:
if NEEDS_BANK
        lda  OUR_BANK           ; at every step, since an error pages BASIC in
        sta  CURRENT_BANK
        sta  BANK_LATCH
endif
        stx  step
        lda  LOADER_HOME,x
        cmp  #MOVE_BLOCK + 1
        bcc  .has_words
        ldy  #hi(LOADER_HOME)
        jsr  OSCLI
        ldx  step
.skip:
        lda  LOADER_HOME,x
        inx
        cmp  #OS_RETURN
        bne  .skip
        beq  run_script

.has_words:
        pha
        inx
        ldy  #0
.fetch:
        lda  LOADER_HOME,x
        sta  move_from,y
        inx
        iny
        cpy  #6
        bne  .fetch
        pla
        bne  .move
        txa
        pha
        jsr  .call
        pla
        tax
        bne  run_script
.call:
        jmp  (move_length)

.move:
        ldy  #0
.byte:
        cpy  move_length
        bne  .more
        dec  move_length+1
        bmi  run_script
.more:
        lda  (move_from),y
        sta  (move_to),y
        iny
        bne  .byte
        inc  move_from+1
        inc  move_to+1
        bne  .byte

script:
