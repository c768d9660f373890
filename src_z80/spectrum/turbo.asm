; Reading a block at a little over twice the ROM's speed, for a loader to include. The pulses are
; those of TURBO in toolchain/warchest/media/spectrum/rom_format.py.
;
; The ROM still finds the edges, entered past the delay that would swallow a short pulse. It adds 1
; to B for each 59 T-states that it waits, and returns with carry clear if B runs out or BREAK is
; down. C holds the last level and the border's colour. Each limit below is a count of that kind.

ROM_FIND_EDGE   equ $05ec

PILOT_LEAST     equ 31          ; two pilot pulses count 39, and no two of the ROM's are in range
PILOT_MOST      equ 48
SYNC_MOST       equ 11          ; one pilot pulse counts 20, and a sync pulse 5
ONE_LEAST       equ 15          ; the two pulses of a 0 count 10, and those of a 1 count 23
ONE_MOST        equ 34
PILOT_COLOUR    equ 2           ; red and cyan, as the ROM has it
DATA_COLOURS    equ 3           ; turns those to blue and yellow

; turbo_load_block: load the next turbo block, passing over anything at the ROM's speed.
; In:       IX = address; DE = length, not 0; A' = the flag that it must have; interrupts disabled
; Out:      carry set if it loaded. Only with MAY_BREAK does BREAK end the wait for it.
; Clobbers: AF, AF', BC, DE, HL, IX
turbo_load_block:
        ld   c,PILOT_COLOUR
.search:
        call ROM_FIND_EDGE      ; the simulator takes this call for the whole routine
        if MAY_BREAK
        jr   c,.edge
        ret  nz                 ; BREAK, and not silence
.edge:
        endif
        ld   h,0
.pilot:
        ld   b,255-PILOT_MOST
        call turbo_two_edges
        jr   nc,.search
        ld   a,255-PILOT_MOST+PILOT_LEAST-1
        cp   b
        jr   nc,.search
        inc  h
        jr   nz,.pilot          ; 256 times, which leaves H ready for the parity
.sync:
        ld   b,255-PILOT_MOST
        call ROM_FIND_EDGE
        jr   nc,.search
        ld   a,255-PILOT_MOST+SYNC_MOST
        cp   b
        jr   c,.sync
        call ROM_FIND_EDGE
        ld   a,c
        xor  DATA_COLOURS
        ld   c,a

        call turbo_byte
        ret  nc
        ex   af,af'
        xor  l
        ret  nz                 ; another block's flag
.next_byte:
        call turbo_byte
        ret  nc
        ld   (ix+0),l
        inc  ix
        dec  de
        ld   a,d
        or   e
        jr   nz,.next_byte
        call turbo_byte
        ret  nc
        ld   a,h
        cp   1                  ; carry if the parity is 0
        ret

; turbo_byte: read eight bits, the top one first.
; Out:      carry set if they came; L = the byte; H = H xor L
; Clobbers: A, B
turbo_byte:
        ld   l,1                ; a mark, which falls out after the eighth
.next_bit:
        ld   b,255-ONE_MOST
        call turbo_two_edges
        ret  nc
        ld   a,255-ONE_MOST+ONE_LEAST-1
        cp   b
        rl   l
        jr   nc,.next_bit
        ld   a,h
        xor  l
        ld   h,a
        scf
        ret

; turbo_two_edges: time a whole cycle, so that a lopsided or inverted signal counts the same.
turbo_two_edges:
        call ROM_FIND_EDGE
        ret  nc
        jp   ROM_FIND_EDGE
