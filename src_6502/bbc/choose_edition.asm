; Choosing an edition, a raw binary. It follows the loaders in their file, and runs in their place.
; A disc has a loader for each edition. The sideways tape has only its own.

        include "os.asm"

LAST_BANK       equ 15
NO_BANK         equ $ff
COPYRIGHT_AT    equ SIDEWAYS + 7        ; in a ROM: where its "(C)" is, less one
PROBE           equ SIDEWAYS + 8        ; in a ROM: its version number, which nothing relies on
SECOND_PROBE    equ PROBE + $2000       ; the same cell, in a chip of only 8K

        org  CHOOSER_HOME

if HAS_PLAIN
; keep_edition: go to the loader of the edition that is running. A starter comes in here.
keep_edition:
        bit  OUR_BANK
        jmi  PLAIN_ARRIVAL
        jmp  SIDEWAYS_ARRIVAL
endif

if IS_FIRST
; choose_edition: note a free bank of sideways RAM, or NO_BANK, and start the loader that suits.
choose_edition:
        php
        sei
        lda  CURRENT_BANK
        pha
        ldx  #LAST_BANK
.bank:
        lda  ROM_TYPES,x
        bne  .next
        stx  CURRENT_BANK
        stx  BANK_LATCH
        jsr  is_free_ram
        beq  .chosen
.next:
        dex
        bpl  .bank
.chosen:
        pla
        sta  CURRENT_BANK
        sta  BANK_LATCH
        plp
        stx  OUR_BANK
        txa
        jpl  SIDEWAYS_START
if HAS_PLAIN
        jmp  PLAIN_START
else
        ldx  #0
.say:
        lda  .refusal,x
        jsr  OSASCI
        inx
        cpx  #.refusal_end - .refusal
        bne  .say
        rts
.refusal:
        db   OS_RETURN, "No sideways RAM is free.", OS_RETURN
        db   "Use the tape for a plain Model B.", OS_RETURN
.refusal_end:
endif

; is_free_ram: test the bank that is paged in, and leave it as it was unless it will do.
; Out:      Z set if it is 16K of RAM that holds no ROM
; Clobbers: A, Y
is_free_ram:
        ldy  COPYRIGHT_AT       ; the OS's table leaves out a second copy, and one that is unplugged
        lda  SIDEWAYS+1,y
        cmp  #'('
        bne  .holds_no_rom
        lda  SIDEWAYS+2,y
        cmp  #'C'
        bne  .holds_no_rom
        lda  SIDEWAYS+3,y
        cmp  #')'
        beq  .will_not_do
.holds_no_rom:
        ldy  PROBE
        tya
        eor  #$ff
        sta  PROBE
        cmp  PROBE
        bne  .put_back
        sty  SECOND_PROBE       ; and an empty socket gives back what was last on the bus
        cmp  PROBE
        bne  .put_back
        cpy  SECOND_PROBE
        beq  .done
.put_back:
        sty  PROBE
.will_not_do:
        lda  #NO_BANK
.done:
        rts
endif
