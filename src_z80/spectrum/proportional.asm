; Text in the proportional font, which wraps at the ends of words.
;
; A character is a byte for each column of pixels, whose bit 0 is a cell's second line. Bit 7 marks
; its last. The cursor's column is the first cell that the text has not reached.

        include "equates.inc"

if IS_PROPORTIONAL

TEXT_NEWLINE    equ 10
GLYPH_SIZE      equ 5
WORD_SPACE      equ 3
FIGURE_SPACE    equ 5
LONGEST_WORD    equ 16
PEN_IS_BOLD     equ 7

section text_variables, bss, prefer=uncontended
text_cell: ds 2                 ; the top line of the cell before the cursor
text_right: ds 1                ; the column at which it wraps
word_column: ds 1               ; where the word in hand began
word_pixel: ds 1
word: ds LONGEST_WORD

; console_pen: choose the colour of the text that follows, which starts in a fresh cell.
; In:       A = colour
; Clobbers: AF
section console_pen, code
console_pen:
        ld   (pen_colour),a
        jp   text_end_field

; console_wrap_at: keep text to the left of a column, until the next console_at.
; In:       A = the column
section console_wrap_at, code
console_wrap_at:
        ld   (text_right),a
        ret

; text_new_line: go to the margin of the next row. The row after the last is the first.
; text_end_field: leave the rest of this cell, and end the word in hand.
; Clobbers: AF
section text_new_line, code, prefer=uncontended
text_new_line:
        ld   a,(cursor_margin)
        ld   (cursor_column),a
        ld   a,(cursor_row)
        inc  a
        cp   SCREEN_ROWS
        jr   c,.row_known
        xor  a
.row_known:
        ld   (cursor_row),a
text_end_field:
        xor  a
        ld   (cursor_pixel),a
        ld   (word_length),a
        ret

; console_blank_to: blank the cells from the cursor up to, but not in, a column.
; In:       A = the column, which may be the screen's width
; Clobbers: AF, BC, HL
section console_blank_to, code, prefer=uncontended
console_blank_to:
        ld   b,a
.next_cell:
        ld   a,(cursor_column)
        cp   b
        jp   nc,text_end_field
        call text_enter_cell
        jr   .next_cell

; text_enter_cell: blank the cursor's cell in the pen's colours, and step right.
; Out:      HL = its top line; C = its first pixel
; Clobbers: AF
section text_enter_cell, code, prefer=uncontended
text_enter_cell:
        push de
        ld   de,(cursor_column)
        ld   hl,cursor_column
        inc  (hl)
        call screen_find_cell
        ld   (text_cell),de
        ld   a,(pen_colour)
        res  PEN_IS_BOLD,a
        ld   (hl),a
        ld   h,d
        xor  a
        rept 8
        ld   (de),a
        inc  d
        endr
        ld   c,$80
        pop  de
        ret

; console_put: show a character, or start a new line.
; In:       A = a character from 32 to 126, or 10
; Clobbers: AF, BC, DE, HL
section console_put, code, prefer=uncontended
console_put:
        cp   TEXT_NEWLINE
        jp   z,text_new_line
text_put:
        local .character, 1
        cp   ' '
        jr   z,.space
        ld   (.character),a
        ld   a,(word_length)
        and  LONGEST_WORD-1
        call z,text_begin_word
.try:
        ld   a,(cursor_column)
        ld   hl,text_right
        cp   (hl)
        jr   c,.fits
        ld   a,(.character)
        call text_would_fit
        jr   nz,.fits
        call text_wrap
        jr   .try
.fits:
        ld   hl,word_length
        ld   e,(hl)
        inc  (hl)
        ld   d,0
        ld   hl,word
        add  hl,de
        ld   a,(.character)
        ld   (hl),a
        jp   text_glyph
.space:
        ld   c,FIGURE_SPACE     ; so that padded numbers line up
        ld   a,(word_length)
        or   a
        jr   z,.width_known
        ld   c,WORD_SPACE
.width_known:
        xor  a
        jp   console_strokes

; text_begin_word: note where a word starts.
; Clobbers: AF
section text_begin_word, code, prefer=uncontended
text_begin_word:
        ld   a,(cursor_column)
        ld   (word_column),a
        ld   a,(cursor_pixel)
        ld   (word_pixel),a
        xor  a
        ld   (word_length),a
        ret

; text_would_fit: see whether the rest of this cell has room for a character.
; In:       A = the character
; Out:      Z if it has not
; Clobbers: A, C, DE, HL
section text_would_fit, code
text_would_fit:
        call text_find_glyph
        ld   a,(cursor_pixel)
        ld   hl,pen_colour
        bit  PEN_IS_BOLD,(hl)
        jr   z,.width_known
        srl  a
.width_known:
        ex   de,hl
.next_column:
        srl  a
        bit  7,(hl)
        inc  hl
        jr   z,.next_column
        or   a
        ret

; text_wrap: start a new line, and move the word in hand to it unless that began the line.
; Clobbers: AF, BC, DE, HL
section text_wrap, code
text_wrap:
        ld   b,0
        ld   a,(word_column)
        ld   hl,cursor_margin
        cp   (hl)
        jr   z,.new_line
        ld   (cursor_column),a
        ld   de,(cursor_column)
        dec  e
        call screen_find_cell
        ld   a,(word_pixel)
        or   a
        jr   z,.cell_wiped
        add  a,a
        neg
        ld   c,a                ; the pixels before the word
        ld   b,8
.wipe:
        ld   a,(de)
        and  c
        ld   (de),a
        inc  d
        djnz .wipe
.cell_wiped:
        ld   a,(word_length)
        push af
        ld   a,(text_right)
        call console_blank_to
        pop  bc
.new_line:
        call text_new_line
        call text_begin_word
        ld   a,b
        ld   (word_length),a
        or   a
        ret  z
        ld   hl,word
.again:
        push bc
        push hl
        ld   a,(hl)
        call text_glyph
        pop  hl
        pop  bc
        inc  hl
        djnz .again
        ret

; text_find_glyph: find a character's columns.
; In:       A = the character
; Out:      DE = their address
; Clobbers: F, HL
section text_find_glyph, code, prefer=uncontended
text_find_glyph:
        ld   l,a
        ld   h,0
        ld   d,h
        ld   e,l
        add  hl,hl
        add  hl,hl
        add  hl,de
        ld   de,font-'!'*GLYPH_SIZE
        add  hl,de
        ex   de,hl
        ret

; text_glyph: draw a character, after a blank column.
; In:       A = the character
; Clobbers: AF, BC, DE, HL
section text_glyph, code, prefer=uncontended
text_glyph:
        local .before, 1
        call text_find_glyph
        ld   hl,(text_cell)
        ld   a,(cursor_pixel)
        ld   c,a
        xor  a
        ld   (.before),a
        call text_column
        ld   a,(pen_colour)
        rla
        jr   c,.bold
.light:
        ld   a,(de)
        call text_column
        ld   a,(de)
        inc  de
        rla
        jr   nc,.light
.done:
        ld   a,c
        ld   (cursor_pixel),a
        ret

; Each stroke is doubled, except where that would close a gap.
.bold:
        ld   a,(de)
        rla
        ld   a,0
        jr   c,.next_known
        inc  de
        ld   a,(de)
        dec  de
.next_known:
        cpl
        ld   b,a
        ld   a,(.before)
        and  b
        ld   b,a
        ld   a,(de)
        ld   (.before),a
        or   b
        call text_column
        ld   a,(de)
        inc  de
        rla
        jr   nc,.bold
        ld   a,(.before)
        call text_column
        jr   .done

; console_strokes: draw one column of pixels several times, and end the word in hand.
; In:       A = the column's bits; C = how many
; Clobbers: AF, BC, DE, HL
section console_strokes, code, prefer=uncontended
console_strokes:
        ld   d,a
        ld   e,c
        ld   hl,(text_cell)
        ld   a,(cursor_pixel)
        ld   c,a
        inc  e
        jr   .counted
.next:
        ld   a,d
        call text_column
.counted:
        dec  e
        jr   nz,.next
        ld   a,c
        ld   (cursor_pixel),a
        xor  a
        ld   (word_length),a
        ret

; text_column: draw a column of pixels and step right. Past the right edge it does nothing.
; In:       A = its bits; HL = the cell's top line; C = the pixel, or 0 for a fresh cell
; Out:      HL, C = the same for the next
; Clobbers: AF, B
section text_column, code, prefer=uncontended
text_column:
        and  $7f
        ld   b,a
        inc  c
        dec  c
        jr   z,.fresh_cell
.in_cell:
        inc  b
        dec  b
        jr   z,.done
        push hl
.line:
        inc  h
        srl  b
        jp   nc,.line
        ld   a,(hl)
        or   c
        ld   (hl),a
        inc  b
        djnz .line
        pop  hl
.done:
        srl  c
        ret
.fresh_cell:
        ld   a,(cursor_column)
        ld   hl,text_right
        cp   (hl)
        ret  nc
        call text_enter_cell
        jr   .in_cell

endif
