; Reading the spare banks, for a file to include. It defines BANK_MOVE and BANK_BUFFER, below $C000.

; bank_read: copy from the banks to anywhere.
; In:       HL = the first sector; DE = address; BC = length, not 0; interrupts disabled
; Clobbers: AF, BC, DE, HL
bank_read:
        push hl
        push bc
        push de
        call bank_locate
        ld   de,BANK_BUFFER
        call BANK_MOVE
        pop  de
        pop  bc
        ld   hl,BANK_BUFFER
        ld   a,SECTOR_SIZE
.next_byte:
        ldi
        jp   po,.done
        dec  a
        jr   nz,.next_byte
        pop  hl
        inc  hl
        jr   bank_read
.done:
        pop  hl
        ret
