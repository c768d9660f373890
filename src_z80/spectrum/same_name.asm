; Comparing names, for a file to include.

; is_same_name: compare an entry's name with another that is padded with blanks.
; In:       HL = the entry; DE = the other
; Out:      Z if they are the same, and then HL = the entry at ENTRY_IS_HELD
; Clobbers: AF, B, DE, HL
is_same_name:
        ld   b,ENTRY_IS_HELD
.next_character:
        ld   a,(de)
        cp   (hl)
        ret  nz
        inc  de
        inc  hl
        djnz .next_character
        ret
