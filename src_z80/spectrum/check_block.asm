; The check on a block of tape, for a file to include.

CHECK_TAPS      equ $2d         ; x^16 + x^5 + x^3 + x^2 + 1, which is primitive

; check_block: pass a block through a shift register. Parity alone would miss a bit that is wrong
; in two bytes, and one in 256 of the blocks that a dropout has spoilt.
; In:       DE = address; BC = length; HL = the seed that brings a whole block to 0
; Out:      carry set if it is whole
; Clobbers: AF, BC, DE, HL
check_block:
        ld   a,(de)
        add  hl,hl
        jr   nc,.shifted
        xor  CHECK_TAPS
.shifted:
        xor  l
        ld   l,a
        inc  de
        dec  bc
        ld   a,b
        or   c
        jr   nz,check_block
        ld   a,h
        or   l
        cp   1
        ret
