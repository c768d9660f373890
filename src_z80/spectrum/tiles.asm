; Tiles: a program's own shapes, one to a cell. console_tile is in screen.asm, to save a jump.

section tile_shapes, bss, prefer=uncontended
tile_shapes: ds 2

; console_use_shapes: give the shapes that tiles are drawn from.
; In:       HL = the shapes, eight bytes each
section console_use_shapes, code
console_use_shapes:
        ld   (tile_shapes),hl
        ret

; console_badge: add a shape to the tile just drawn, in the tile's ink, for a cell has only one.
; In:       A = shape
; Clobbers: AF, DE, HL
; Cycles:   410 T-states with the RET, uncontended
section console_badge, code, prefer=uncontended
console_badge:
        ld   de,(tile_shapes)
        jp   screen_overlay

; console_palette: do nothing, for this screen shows all its colours at once.
section console_palette, code
console_palette:
console_split_palette:
console_join_palette:
        ret
