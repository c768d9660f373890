; Where the sectors lie, for a file to include.

; bank_locate: find a sector. Each 512 fill one of the spare banks, which are 1, 3, 4, 6 and 7.
; In:       HL = the sector
; Out:      A = the paging port's value; HL = the address
; Clobbers: F, B
bank_locate:
        ld   a,h
        srl  a
        inc  a
        ld   b,a
        add  a,a
        add  a,b
        rra                     ; 1 to 5, times three, halved
        or   PAGING_AT_REST
        rept 5
        add  hl,hl
        endr
        set  7,h
        set  6,h
        ret
