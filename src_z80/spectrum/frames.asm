; The 50 Hz interrupt, and the time that it keeps.
;
; Interrupt mode 2 keeps the ROM's handler away, with its need of IY and the system variables.
; The processor takes half of the vector's address from the data bus, which may hold anything,
; so the table is 257 equal bytes. On a 128K it is in bank 0, where the I register makes no snow,
; and bank_move pages that out only briefly, with interrupts disabled.

        include "equates.inc"

VECTOR_TABLE_SIZE equ 257
JP_OPCODE       equ $c3

section interrupt_vectors, bss, region=vectors
interrupt_jump: ds 3
interrupt_table: ds VECTOR_TABLE_SIZE
        assert lo(interrupt_table) == 0, "the vector table must start a page"
        assert lo(interrupt_jump) == hi(interrupt_jump), "the table holds only one value"

section frame_count, bss, prefer=uncontended
frame_count: ds 2

; frames_start: start the interrupts.
; In:       interrupts disabled
; Clobbers: AF, BC, DE, HL
section frames_start, code
frames_start:
        ld   a,JP_OPCODE
        ld   (interrupt_jump),a
        ld   hl,frame_interrupt
        ld   (interrupt_jump+1),hl
        ld   hl,interrupt_table
        ld   a,h
        ld   i,a
        ld   (hl),hi(interrupt_jump)
        ld   de,interrupt_table+1
        ld   bc,VECTOR_TABLE_SIZE-1
        ldir
        im   2
        ei
        ret

; frame_interrupt: count the frame, look at the joystick and the keyboard, and play any music.
; Clobbers: nothing
section frame_interrupt, code, interrupt, prefer=uncontended
frame_interrupt:
        push af
        push hl
        ld   hl,(frame_count)
        inc  hl
        ld   (frame_count),hl
        call kempston_read
        call key_scan
        if HAS_MUSIC
        call music_interrupt
        endif
        pop  hl
        pop  af
        ei
        ret

; console_pause: do nothing for a while.
; In:       A = frames, which may be 0
; Clobbers: AF
section console_pause, code
console_pause:
        or   a
        ret  z
.next_frame:
        if HAS_MUSIC
        call music_halt
        else
        halt
        endif
        dec  a
        jr   nz,.next_frame
        ret

; console_clock: read the count of frames.
; Out:      HL = the count, which wraps
section console_clock, code
console_clock:
        ld   hl,(frame_count)
        ret
