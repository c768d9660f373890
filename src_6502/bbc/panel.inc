; A second palette for the bottom of the screen.
;
; The OS's handler for its 100 Hz tick can take 18 lines, and would make any timer of ours that
; late. So each frame the tick itself is timed to fall just above the panel, where the OS's interval
; timer runs out and raises an event. The frame's other tick is over well before the next frame.

PANEL_PALETTE   equ 4           ; in `palettes`

if HAS_PANEL

; The timer counts microseconds, so a row of eight lines is 2 in its high byte.
ROWS_IN_FRAME   equ 39
ROWS_AFTER_SYNC equ ROWS_IN_FRAME - SYNC_ROW
LEAD            equ 760         ; from the timer's end to the panel's first line, and from the sync
FIRST_TICK      equ ROWS_AFTER_SYNC * 512 - LEAD

section palettes, bss
palettes:
        ds   8                  ; each slot's first entry in the ULA
panel_row:
        ds   1                  ; or 0 for none

; time_panel: at the vertical sync, show the first palette and time the change to the second.
; Clobbers: A, X
section time_panel, code, region=main
time_panel:
        lda  panel_row
        beq  show_one_palette
        ldx  #lo(FIRST_TICK)
        stx  TIMER_LATCH
        asl  a
        adc  #hi(FIRST_TICK)
        sta  TIMER_START
        lda  #SYNC_ROW + 2      ; a little over half of the time from there to the next sync
        sec
        sbc  panel_row
        sta  TIMER_LATCH+1
        ldx  #OS_INTERVAL_SIZE
        lda  #$ff
.interval:
        sta  OS_INTERVAL - 1,x
        dex
        bne  .interval
        beq  show_palette

; show_one_palette: show the first palette, and leave the OS's timers as they would be.
; Clobbers: A, X
show_one_palette:
        lda  #lo(OS_TICK)
        sta  TIMER_LATCH
        lda  #hi(OS_TICK)
        sta  TIMER_LATCH+1
        ldx  #0
        stx  OS_INTERVAL

; show_palette: give the ULA a palette.
; In:       X = 0 or PANEL_PALETTE
; Out:      Z
; Clobbers: A, X
show_palette:
        lda  palettes,x
        write_slot
        inx
        txa
        and  #3
        bne  show_palette
        rts

; console_split_palette: give the rows from one down their own colours, from the next frame on.
; In:       A = the row; X, Y = the address of four colours
; Clobbers: A, X, Y
section console_split_palette, code
console_split_palette:
        local .colours, 2, zp
        sta  panel_row
        stx  .colours
        sty  .colours+1
        ldy  #3
.slot:
        lda  (.colours),y
        jsr  console_palette.entry_of
        sta  palettes + PANEL_PALETTE,y
        dey
        bpl  .slot
        rts

; console_join_palette: give every row the first palette again.
; Clobbers: A
section console_join_palette, code
console_join_palette:
        lda  #0
        sta  panel_row
        rts

else

section console_split_palette, code
console_split_palette:
console_join_palette:
        rts

endif
