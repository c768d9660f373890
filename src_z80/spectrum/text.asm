; Text, in the font of one character to a cell.

if !IS_PROPORTIONAL

TEXT_NEWLINE    equ 10

; console_pen: choose the colour of the text that follows.
; In:       A = colour
section console_pen, code
console_pen:
        ld   (pen_colour),a
        ret

; console_put: show a character and step right, or start a new line.
; In:       A = a character from 32 to 126, or 10
; Clobbers: AF, BC, DE, HL
; Cycles:   481 T-states with the RET, uncontended, for a character that fits its line
section console_put, code, prefer=uncontended
console_put:
        cp   TEXT_NEWLINE
        jp   z,text_new_line
        ld   b,a
        ld   a,(cursor_column)
        cp   SCREEN_COLUMNS
        call nc,text_new_line
        ld   a,b
        jp   text_draw

; console_blank_to: show spaces from the cursor up to, but not in, a column.
; In:       A = the column, which may be the screen's width
; Clobbers: AF, BC, DE, HL
section console_blank_to, code, prefer=uncontended
console_blank_to:
        ld   hl,cursor_column
        sub  (hl)
        ret  c
        ret  z
        ld   b,a
.next_cell:
        ld   a,' '
        call text_draw
        djnz .next_cell
        ret

; text_new_line: go to the margin of the next row. The row after the last is the first.
; Clobbers: AF, HL
section text_new_line, code
text_new_line:
        ld   a,(cursor_margin)
        ld   (cursor_column),a
        ld   hl,cursor_row
        inc  (hl)
        ld   a,(hl)
        sub  SCREEN_ROWS
        ret  c
        ld   (hl),a
        ret

; text_draw: draw a character at the cursor, which must be on the screen, and step right.
; In:       A = the character
; Clobbers: AF, C, DE, HL
section text_draw, code, prefer=uncontended
text_draw:
        ld   hl,pen_colour
        ld   c,(hl)
        ld   de,font-' '*8
        jp   screen_draw

endif
