; Pictures, scrolling and dots. docs/art.md has the pictures' format.

        include "equates.inc"

PAINT_BITS      equ 3
IS_OVERLAY      equ 1           ; these six are bit numbers
TINTS_INK       equ 3
TINTS_PAPER     equ 4
STAYS           equ 5
ENDS_ROW        equ 6
IS_LAST         equ 7
INK_BITS        equ %00000111
SCROLL_STEP     equ 2

section pictures, bss, prefer=uncontended
pictures: ds 2
picture_left: ds 1              ; the column of the last one drawn

; console_use_pictures: give the pictures that console_picture draws.
; In:       HL = their address
section console_use_pictures, code
console_use_pictures:
        ld   (pictures),hl
        ret

; screen_find_cell: find a cell's pixels and its colours.
; In:       E = column; D = row
; Out:      DE = the address of its top line; HL = that of its attribute
; Clobbers: AF
section screen_find_cell, code, prefer=uncontended
screen_find_cell:
        ld   a,d
        rrca
        rrca
        rrca
        ld   h,a
        and  %11100000
        or   e
        ld   e,a
        ld   l,a
        ld   a,h
        and  %00000011
        or   hi(SCREEN_ATTRIBUTES)
        ld   h,a
        ld   a,d
        and  %00011000
        or   hi(SCREEN_PIXELS)
        ld   d,a
        ret

; console_overprint: as console_picture, but where the last one was drawn.
section console_overprint, code, prefer=uncontended
console_overprint:
        ld   b,a
        ld   a,(picture_left)
        ld   (cursor_column),a
        ld   a,b
        jp   console_picture

; console_picture: draw a picture with its top left at the cursor, and step right past it.
; In:       A = its number; C = the tint
; Clobbers: AF, BC, DE, HL
section console_picture, code, prefer=uncontended
console_picture:
        local .place, 2         ; the column, and then the row
        local .tint, 1
        ld   l,a
        ld   a,c
        ld   (.tint),a
        ld   h,0
        add  hl,hl
        ld   de,(pictures)
        add  hl,de
        ld   a,(hl)
        inc  hl
        ld   h,(hl)
        ld   l,a
        add  hl,de
        ld   de,(cursor_column)
        ld   a,e
        ld   (picture_left),a
.step:
        ld   b,(hl)             ; the flags
        inc  hl
        ld   c,(hl)             ; the colour
        inc  hl
        ld   (.place),de
        ld   e,(hl)
        inc  hl
        ld   d,(hl)
        inc  hl
        ld   a,b
        and  PAINT_BITS
        jr   z,.painted
        push hl
        ld   hl,(pictures)
        add  hl,de
        push hl
        ld   a,(.tint)
        bit  TINTS_INK,b
        jr   z,.ink_known
        and  INK_BITS
        or   c
        ld   c,a
.ink_known:
        ld   de,(.place)
        call screen_find_cell
        ld   a,(.tint)
        bit  IS_OVERLAY,b
        jr   nz,.overlay
        bit  TINTS_PAPER,b
        jr   z,.colour_known
        and  ~INK_BITS
        or   c
        ld   c,a
.colour_known:
        ld   (hl),c
        pop  hl
        rept 8
        ld   a,(hl)
        ld   (de),a
        inc  hl
        inc  d
        endr
.cell_done:
        pop  hl
.painted:
        ld   de,(.place)
        bit  STAYS,b
        jr   nz,.step
        inc  e
        bit  ENDS_ROW,b
        jr   z,.row_known
        ld   a,(cursor_column)
        ld   e,a
        inc  d
.row_known:
        bit  IS_LAST,b
        j    z,.step
        ld   a,e
        ld   (cursor_column),a
if IS_PROPORTIONAL
        jp   text_end_field
else
        ret
endif

.overlay:
        bit  TINTS_PAPER,b
        jr   z,.overlay_ink_known
        rrca
        rrca
        rrca
        and  INK_BITS
        ld   c,a
.overlay_ink_known:
        ld   a,(hl)
        and  ~INK_BITS
        or   c
        ld   (hl),a
        pop  hl
        rept 8
        ld   a,(de)
        or   (hl)
        ld   (de),a
        inc  hl
        inc  d
        endr
        jr   .cell_done

; console_scroll: look two cells further in a direction, in a window whose top left is the cursor.
; In:       A = KEY_LEFT to KEY_DOWN; C = its columns; B = its rows
; Clobbers: AF, BC, DE, HL
section console_scroll, code, prefer=uncontended
console_scroll:
        local .direction, 1
        local .offset, 2        ; from a cell to the one that takes its place, as a column and a row
        ld   (.direction),a
        ld   de,(cursor_column)
        ld   hl,SCROLL_STEP
        cp   KEY_UP
        jr   c,.sideways
        ld   hl,SCROLL_STEP * 256
        inc  c
        inc  c
        dec  b
        dec  b
.sideways:
        dec  c
        dec  c
        rra
        jr   nc,.ready
; Going left or up, it works back from the bottom right.
        ld   a,(.direction)
        cp   KEY_UP
        ld   a,b
        jr   c,.last_row_known
        add  a,SCROLL_STEP
.last_row_known:
        add  a,d
        dec  a
        ld   d,a
        ld   a,l
        add  a,c
        add  a,e
        dec  a
        ld   e,a
        xor  a
        sub  l
        ld   l,a
        sbc  a,a
        sub  h
        ld   h,a
.ready:
        ld   (.offset),hl
.row:
        push bc
        push de
        push de
        ld   hl,(.offset)
        add  hl,de
        ex   de,hl
        call screen_find_cell
        ex   (sp),hl            ; the source's attributes, under its pixels
        push de
        ex   de,hl
        call screen_find_cell
        ex   (sp),hl            ; and now the destination's attributes, with the pixels in HL and DE
        ld   b,8
.line:
        call .copy
        inc  h
        inc  d
        djnz .line
        pop  de
        pop  hl
        call .copy
        pop  de
        pop  bc
        inc  d
        ld   a,(.direction)
        rra
        jr   nc,.row_known
        dec  d
        dec  d
.row_known:
        djnz .row
        ret

.copy:
        push bc
        push de
        push hl
        ld   b,0
        ld   a,(.direction)
        rra
        jr   c,.backward
        ldir
.copied:
        pop  hl
        pop  de
        pop  bc
        ret
.backward:
        lddr
        jr   .copied

; console_dot: swap ink and paper in a square of four pixels.
; In:       A = x; C = y
; Clobbers: AF, BC, DE, HL
section console_dot, code, prefer=uncontended
console_dot:
        ld   b,a
        ld   e,a
        ld   d,c
        rept 3
        srl  e
        srl  d
        endr
        call screen_find_cell
        ld   a,c
        and  6
        or   d
        ld   h,a
        ld   a,%11000000
        bit  1,b
        jr   z,.pair_known
        ld   a,%00110000
.pair_known:
        bit  2,b
        jr   z,.mask_known
        rept 4
        rrca
        endr
.mask_known:
        ld   c,a
        xor  (hl)
        ld   (hl),a
        inc  h
        ld   a,c
        xor  (hl)
        ld   (hl),a
        ret
