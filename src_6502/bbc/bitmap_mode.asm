; The display hardware for the bitmap screens: MODE 1, 5 or 4, cut down.

if SCREEN_COLOURS == 2
ULA_MODE        equ $88
elif SHAPE_WIDTH == 4
ULA_MODE        equ $c4
else
ULA_MODE        equ $d8
endif
ULA_FAST_CLOCK  equ $10         ; the 6845 fetches twice as many bytes a line
SYNC_ROW        equ 18 + (SCREEN_ROWS + 1) / 2

; In four colours, four of the ULA's sixteen entries make one slot. A has the first.
macro write_slot
        sta  ULA_PALETTE
        eor  #$10
        sta  ULA_PALETTE
        eor  #$40
        sta  ULA_PALETTE
        eor  #$10
        sta  ULA_PALETTE
endm

; select_bitmap_mode: program the 6845, the video ULA and the first palette, with no rows shown.
; Out:      CRTC_ROWS_SHOWN stays selected for good, so a write to CRTC_VALUE shows or hides rows
; Clobbers: A, X, Y
section select_bitmap_mode, code, region=boot
select_bitmap_mode:
        ldx  #.registers_end - .registers - 1
.register:
        stx  CRTC_REGISTER
        lda  .registers,x
        sta  CRTC_VALUE
        dex
        bpl  .register
        lda  #CRTC_ROWS_SHOWN
        sta  CRTC_REGISTER

        lda  #OSBYTE_VIDEO_ULA  ; the OS rewrites this register from its own copy
        ldx  #ULA_MODE
        jsr  OSBYTE

        ldy  #SCREEN_COLOURS - 1
.next_slot:
        tya
        ldx  .first_palette,y
        jsr  console_palette
        dey
        bpl  .next_slot
        rts
.registers:
; Across: total, shown, sync position, sync widths. Down: total, extra lines, shown, sync position.
if ULA_MODE & ULA_FAST_CLOCK
        db   127, SCREEN_COLUMNS * 2, 90, $28
else
        db   63, SCREEN_COLUMNS, 29 + SCREEN_COLUMNS / 2, $24
endif
        db   38, 0, 0, SYNC_ROW
        db   0, 7, CRTC_NO_CURSOR, 0            ; no interlace, eight lines a row
        db   hi(SCREEN_START / 8), lo(SCREEN_START / 8)
.registers_end:
.first_palette:
if SCREEN_COLOURS == 2
        db   0, 7                               ; black, white
else
        db   0, 2, 6, 7                         ; black, red, yellow, white
endif

; console_palette: give a slot a colour.
; In:       A = slot, X = colour
; Out:      Y = slot
; Clobbers: A
section console_palette, code
console_palette:
        tay
        txa
if HAS_PANEL
        jsr  .entry_of
        sta  palettes,y         ; for the next frame
        rts
.entry_of:                      ; the colour in A, for the slot in Y
endif
        lsr  a                  ; the ULA has blue in bit 2, not bit 0
        bcc  .colour_known
        ora  #4
.colour_known:
        eor  .entries,y
if SCREEN_COLOURS == 2
.entry:
        sta  ULA_PALETTE        ; eight of its sixteen entries make one slot
        clc
        adc  #$10
        bvs  .done              ; past entry 7
        bcc  .entry             ; not yet past entry 15
.done:
        rts
.entries:
        db   $07, $87
else
if !HAS_PANEL
        write_slot
endif
        rts
.entries:
        db   $07, $27, $87, $a7 ; each slot's first entry; the 7 inverts the colour, as the ULA wants
endif

        include "panel.inc"
