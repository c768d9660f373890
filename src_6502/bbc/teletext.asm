; Drawing on the teletext screen. The console's column 0 is the screen's second: the first is kept
; for the colour of a field that starts there.

HOLD_MOSAIC     equ $9e
MOSAIC_INK      equ $10         ; added to an ink's code

; The control code for each ink. There is none for black, which shows as white.
section teletext_inks, rodata
teletext_inks:
        db   $87, $84, $81, $85, $82, $86, $83, $87

; find_row: find the cell to the left of the cursor.
; Out:      (.start),Y = that cell
; Clobbers: A
section find_row, code
find_row:
        local .start, 2, zp
        lda  #hi(SCREEN_START / 8)
        sta  .start+1
        lda  cursor_row
        asl  a
        asl  a
        adc  cursor_row
        adc  #lo(SCREEN_START / 8)
rept 3
        asl  a
        rol  .start+1
endr
        sta  .start
        ldy  cursor_column
        rts

; console_badge: replace the tile just drawn.
; In:       A = character, X = colour
; Clobbers: A, X, Y
section console_badge, code
console_badge:
        dec  cursor_column
        jmp  show_with_ink

; console_tile: draw a colour code and a character, and step right past both.
; In:       A = character, or a mosaic from $a0; X = colour
; Clobbers: A, X, Y
; Cycles:   about 135
section console_tile, code
console_tile:
        lsr  cursor_in_field
        inc  cursor_column
        jmp  show_with_ink

; show_space, show_character: show a space, or any character, and step right. The first of a field
; puts the pen's colour to its left, unless a character is there.
; In:       A = character
; Clobbers: A, X, Y
section show_character, code
show_space:
        lda  #' '
show_character:
        pha
        jsr  find_row
        bit  cursor_in_field
        bmi  show_with_ink.ink_holds
        lda  #$80
        sta  cursor_in_field
        ldx  cursor_pen
        lda  (find_row.start),y
        and  #$7f
        cmp  #' ' + 1
        bcc  show_with_ink.has_room
        jmp  show_with_ink.ink_holds

; show_with_ink: show a character with a colour code to its left, and step right.
; In:       A = character, X = colour
; Clobbers: A, X, Y
show_with_ink:
        pha
        jsr  find_row
.has_room:
        txa
        and  #7
        tax
        pla
        pha
        asl  a
        lda  teletext_inks,x
        bcc  .ink_known
        tax
        lda  #HOLD_MOSAIC       ; so that a mosaic also fills the next tile's colour cell
        ldy  #0
        sta  (find_row.start),y
        ldy  cursor_column
        txa
        ora  #MOSAIC_INK
.ink_known:
        sta  (find_row.start),y
.ink_holds:
        pla
        tax
        cpx  #'#'               ; the teletext chip has these three in each other's places
        bne  .not_hash
        lda  #'_'
.not_hash:
        cpx  #'_'
        bne  .not_underscore
        lda  #'`'
.not_underscore:
        cpx  #'`'
        bne  .code_known
        lda  #'#'
.code_known:
        iny
        sta  (find_row.start),y
        sty  cursor_column
        rts

; console_clear: blank the screen, go to the top left and take a pen.
; In:       A = colour
; Clobbers: A, X
section console_clear, code
console_clear:
        sta  cursor_pen
        lda  #' '
        ldx  #0
.byte:
rept 4, page
        sta  SCREEN_START + page * 256,x
endr
        inx
        bne  .byte
        txa
        jmp  console_at

; console_use_shapes, console_palette: teletext has neither shapes nor a palette.
section console_palette, code
console_use_shapes:
console_palette:
console_split_palette:
console_join_palette:
        rts
