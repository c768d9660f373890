; A loader's message, for a file to include.

ROM_FONT        equ $3c00       ; where character 0 would be

; message: show text on the bottom row, in the ROM's font.
; In:       BC = the text, then a 0; E = $e0 + the column
; Out:      carry clear
; Clobbers: AF, BC, DE, HL
message:
.next_character:
        ld   a,(bc)
        inc  bc
        add  a,a
        ret  z
        ld   l,a
        ld   h,hi(ROM_FONT)/4
        add  hl,hl
        add  hl,hl
        ld   d,hi(SCREEN_PIXELS)+16     ; the bottom third
.next_line:
        ld   a,(hl)
        ld   (de),a
        inc  l
        inc  d
        bit  3,d
        jr   z,.next_line
        ld   d,hi(SCREEN_END)-1
.colour:
        ld   a,ERROR_COLOUR
        ld   (de),a
        inc  e
        jr   .next_character
