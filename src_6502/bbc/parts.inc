; Going on to another of a game's programs. See docs/tapes.md.

; The starter is read into the screen, which is about to be cleared or redrawn.
if IS_BITMAP
part_starter    equ scratch_start
else
part_starter    equ SHELTER - STARTER_SIZE
endif

; console_run_part: fetch a part's starter and run it. It returns only if that fails.
; In:       A = store; X, Y = the address of the part's name: up to seven characters, then a 0
; Out:      A = a FILE_ result
; Clobbers: X, Y
section console_run_part, code, region=main
console_run_part:
.name   equ  file_name
        jsr  console_name_file
        lda  #0
        sta  kernel_arguments
        lda  #lo(part_starter)
        ldx  #hi(part_starter)
        ldy  #STARTER_SIZE
        jsr  console_load_file
        cmp  #FILE_TOO_LONG
        beq  .not_a_part
        cmp  #FILE_DONE
        bne  .return
        lda  part_starter
        cmp  #lo(STARTER_SIGNATURE)
        bne  .not_a_part
        lda  part_starter+1
        cmp  #hi(STARTER_SIGNATURE)
        beq  .found
.not_a_part:
        lda  #FILE_DAMAGED
.return:
        rts
.found:
if HAS_MUSIC || HAS_PANEL
        jsr  stop_events
endif
        jsr  lend_workspace     ; for good, this time
.leave:
        ldx  #0
.move:
        lda  part_starter,x
        sta  STARTER_HOME,x
        inx
        cpx  #STARTER_SIZE
        bne  .move
        jmp  STARTER_HOME+2

; console_home_store: say where the game was loaded from.
; Out:      A = 0 for tape, 1 for disc
section console_home_store, code
console_home_store:
        lda  HOME_STORE
        rts
