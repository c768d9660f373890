; The AY sound chip. A 128K has one, even with its paging locked, and a 48K may.

        include "voices.inc"

AY_SELECT_PORT  equ $fffd       ; and reads the register
AY_WRITE_PORT   equ $bffd
AY_NOISE_PERIOD equ 6
AY_MIXER        equ 7
AY_VOLUMES      equ 8
AY_PORT_DIRECTIONS equ %11000000 ; of the mixer: a 128K's serial port and keypad hang on them
AY_THREE_TONES  equ %00111000
AY_NOISE_FOR_THIRD equ %00011100

section ay_variables, bss
ay_directions: ds 1

; ay_find: see whether a register keeps what it is given. An empty port reads as the picture does.
; Clobbers: AF, BC, DE, HL
section ay_find, code
ay_find:
        ld   e,16
.next_value:
        xor  a
        call ay_write
        ld   b,hi(AY_SELECT_PORT)
        in   a,(c)
        cp   e
        ret  nz
        dec  e
        jr   nz,.next_value
        ld   a,AY_MIXER
        out  (c),a
        in   a,(c)
        and  AY_PORT_DIRECTIONS
        ld   (ay_directions),a
        ld   a,1
        ld   (has_ay),a
        ret

; ay_play: give the chip this frame's sound. An effect takes the place of the third voice.
; Clobbers: AF, BC, DE, HL
section ay_play, code
ay_play:
        ld   hl,(tune_voices+VOICE_PITCH)
        xor  a
        call ay_voice
        ld   hl,(tune_voices+VOICE_SIZE+VOICE_PITCH)
        ld   a,1
        call ay_voice
        ld   hl,(tune_voices+2*VOICE_SIZE+VOICE_PITCH)
        ld   d,AY_THREE_TONES
        ld   a,(effect_frames)
        or   a
        jr   z,.third_known
        ld   a,(effect_pitch)
        add  a,NOTE_0_PITCH
        ld   l,a
        ld   h,FULL_LEVEL
        sub  NOTE_0_PITCH+FIRST_NOISE
        jr   c,.third_known
        ld   hl,.noise_periods
        call beeper_look_up
        ld   a,AY_NOISE_PERIOD
        call ay_write
        ld   hl,FULL_LEVEL<<8
        ld   d,AY_NOISE_FOR_THIRD
.third_known:
        ld   a,(ay_directions)
        or   d
        ld   e,a
        ld   a,AY_MIXER
        call ay_write
        ld   a,2
        j    ay_voice
.noise_periods:
        dw   6, 16, 31

; ay_voice: give a channel its pitch and volume.
; In:       A = the channel; L = a tune's pitch; H = a level
; Clobbers: AF, BC, DE, HL
section ay_voice, code
ay_voice:
        push af
        push hl
        push af
        ld   a,l
        ld   hl,ay_periods
        call beeper_look_up
        pop  af
        add  a,a
        call ay_write
        inc  a
        ld   e,d
        call ay_write
        pop  af
        rept 4
        rrca
        endr
        and  15
        ld   e,a
        ld   d,0
        ld   hl,.volumes
        add  hl,de
        ld   e,(hl)
        pop  af
        add  a,AY_VOLUMES

; ay_write: set a register.
; In:       A = its number; E = the value
; Out:      C = the ports' low byte
; Clobbers: B
ay_write:
        ld   bc,AY_SELECT_PORT
        out  (c),a
        ld   b,hi(AY_WRITE_PORT)
        out  (c),e
        ret

; A tune's steps of volume are 2 decibels, and the chip's about 3.
ay_voice.volumes:
        db   0, 5, 6, 7, 8, 8, 9, 10, 10, 11, 12, 12, 13, 14, 14, 15

; For each pitch, the chip's 1,773,400 Hz over 16 times its frequency.
section ay_periods, rodata
ay_periods:
        rept 6, octave
        octave_of (3+octave), 13557, 12796, 12078, 11400, 10760, 10156, 9586, 9048, 8540, 8061, 7608, 7181
        endr
