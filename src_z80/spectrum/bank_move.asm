; The only code that pages, for a file to include. It must run below $C000, and may be moved.

; bank_move: copy a sector to or from a spare bank. The stack and the interrupt table are paged out
; meanwhile, so it uses neither.
; In:       A = the port's value for the bank; HL = from; DE = to; interrupts disabled
; Clobbers: AF, BC, DE, HL
bank_move:
        ld   b,a
        ld   a,i
        push af
        xor  a
        ld   i,a                ; pointing at a contended bank, it makes snow and can crash a 128
        ld   a,b
        ld   bc,PAGING_PORT     ; a +2A or +3 decodes more of the address than a 128 does
        out  (c),a
        ld   bc,SECTOR_SIZE
        ldir
        ld   a,PAGING_AT_REST
        ld   bc,PAGING_PORT
        out  (c),a
        pop  af
        ld   i,a
        ret
.end:
