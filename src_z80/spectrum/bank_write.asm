; Writing the spare banks, for a file to include. It defines BANK_MOVE and BANK_BUFFER, below $C000.

; bank_write: copy from anywhere to the banks, in whole sectors.
; In:       HL = the first sector; DE = address; BC = length, 1 to $8000; interrupts disabled
; Clobbers: AF, BC, DE, HL
bank_write:
        push bc
        push hl
        ex   de,hl
        ld   de,BANK_BUFFER
        ld   bc,SECTOR_SIZE
        ldir
        ex   (sp),hl
        push hl
        call bank_locate
        ex   de,hl
        ld   hl,BANK_BUFFER
        call BANK_MOVE
        pop  hl
        inc  hl
        pop  de
        pop  bc
        ld   a,c
        sub  SECTOR_SIZE
        ld   c,a
        jr   nc,.counted
        dec  b
        ret  m
.counted:
        or   b
        jr   nz,bank_write
        ret
