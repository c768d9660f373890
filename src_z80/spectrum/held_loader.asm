; The loader of a program that a 128K holds in its spare banks. It is held too, under the program's
; name, and so console_run_part starts it as it would one from the tape. The build adds a script of
; the macros below, and a jump to the program.

        include "equates.inc"

BANK_MOVE       equ LOW_WORKSPACE
BANK_BUFFER     equ LOW_WORKSPACE+SECTOR_SIZE

        macro fetch_piece sector, address, length
        ld   hl,sector
        ld   de,address
        ld   bc,length
        call bank_read
        endm

        macro unpack_piece from, to
        ld   hl,from
        ld   de,to
        call unpack
        endm

        org  LOADER_HOME

held_loader:
        ds   LOADER_SIGNATURE_AT
        dw   LOADER_SIGNATURE
        ld   sp,STACK_TOP
        ld   hl,HELD_STARTS
        scf
        rl   (hl)
        ld   hl,bank_move
        ld   de,BANK_MOVE
        ld   bc,bank_move.end-bank_move
        ldir
        jp   script

        include "bank_move.asm"
        include "bank_locate.asm"
        include "bank_read.asm"
        include "../unpack.asm"

script:
