; The beeper. A sound is a run of equal steps, and at each the speaker may be flipped.
;
; Interrupts stay on, so that no key is missed. The loops count T-states, so they and their
; variables must be in uncontended memory.

        include "equates.inc"

HALF_FRAME      equ FRAME_T_STATES/2 ; a whole frame will not fit in a word
BEEPER_LOOP     equ 21          ; T-states once round beeper_step.wait
BEEPER_OVERHEAD equ 232         ; and in the rest of a step, with the loop in console_tone
NOISE_OVERHEAD  equ 306         ; the same, with the loop in console_noise
NOISE_TAPS      equ $2d         ; x^16 + x^5 + x^3 + x^2 + 1, which takes 65535 steps to repeat

; With music, these sounds take the place of any effect, and go to the AY if there is one.
        macro leave_to_ay first_pitch
        if HAS_MUSIC
        ld   b,a
        xor  a
        ld   (effect_frames),a
        ld   a,(has_ay)
        rra
        ld   a,b
        jr   nc,.on_beeper
        add  a,first_pitch
        jp   effect_of_one_step
.on_beeper:
        endif
        endm

section beeper_variables, bss, region=uncontended
beeper_output: ds 1             ; the speaker and the border, as last sent
beeper_overrun: ds 2            ; minus the T-states by which the last step was too long
beeper_time: ds 2               ; minus the T-states left in this half of a frame

section noise_register, data, region=uncontended
noise_register: dw $ace1        ; anything but 0

; console_tone: play a note, and return when it ends.
; In:       A = semitones above the C below middle C, up to 59; C = frames
; Clobbers: AF, BC, DE, HL
section console_tone, code, region=uncontended
console_tone:
        leave_to_ay 0
        ld   b,0
.next_octave:
        inc  b
        sub  12
        jr   nc,.next_octave
        add  a,12
        ld   hl,tone_periods
        call beeper_look_up
.halve:                         ; once for half a cycle, and again for each octave
        srl  d
        rr   e
        djnz .halve
        call beeper_start
        ret  z
.next_step:
        ld   a,ULA_SPEAKER
        call beeper_step
        jp   nz,.next_step
        j    beeper_stop

; T-states in a cycle of each note of the lowest octave: 3,500,000 over its frequency.
section tone_periods, rodata
tone_periods:
        dw   26756, 25254, 23837, 22499, 21236, 20044, 18919, 17857, 16855, 15909, 15016, 14173

; console_noise: play a noise, and return when it ends.
; In:       A = 0 for a hiss, 1 for a crack, 2 for a rumble; C = frames
; Clobbers: AF, BC, DE, HL
section console_noise, code, region=uncontended
console_noise:
        leave_to_ay FIRST_NOISE
        ld   hl,noise_steps
        call beeper_look_up
        call beeper_start
        ret  z
.next_step:
        ld   hl,(noise_register)
        add  hl,hl
        sbc  a,a
        and  NOISE_TAPS
        xor  l
        ld   l,a
        ld   (noise_register),hl
        and  ULA_SPEAKER
        call beeper_step.noisy
        jp   nz,.next_step
        j    beeper_stop

; T-states in a step of each noise.
section noise_steps, rodata
noise_steps:
        dw   400, 1500, 6000

; beeper_look_up: fetch a word from a table.
; In:       HL = the table; A = an index below 128
; Out:      DE = the word
; Clobbers: AF, HL
section beeper_look_up, code
beeper_look_up:
        add  a,a
        ld   e,a
        ld   d,0
        add  hl,de
        ld   e,(hl)
        inc  hl
        ld   d,(hl)
        ret

; beeper_start: get ready for a sound.
; In:       C = frames
; Out:      BC = half frames; Z if there are none
; Clobbers: A, HL
section beeper_start, code
beeper_start:
        ld   a,(border_colour)
        ld   (beeper_output),a
        ld   hl,-HALF_FRAME
        ld   (beeper_time),hl
        ld   b,0
        sla  c
        rl   b
        ld   a,b
        or   c
        ret

; beeper_step: perhaps flip the speaker, then wait. What one wait overruns comes off the next,
; so the pitch is true although the loop is coarse.
; In:       A = ULA_SPEAKER to flip it, or 0; DE = T-states in the step; BC = half frames left
; Out:      BC = half frames left; Z if there are none
; Clobbers: A, HL
section beeper_step, code, region=uncontended
beeper_step:
        push bc
        ld   bc,-BEEPER_OVERHEAD
.overhead_known:
        ld   hl,beeper_output
        xor  (hl)
        ld   (hl),a
        out  (ULA_PORT),a
        ld   hl,(beeper_overrun)
        add  hl,de
        add  hl,bc
        ld   bc,-BEEPER_LOOP
.wait:
        add  hl,bc
        jp   c,.wait
        ld   (beeper_overrun),hl
        ld   hl,(beeper_time)
        add  hl,de
        jr   c,.half_frame_over
        pop  bc
.time_known:
        ld   (beeper_time),hl
        ld   a,b
        or   c
        ret
.half_frame_over:
        ld   bc,-HALF_FRAME
        add  hl,bc
        pop  bc
        dec  bc
        jr   .time_known
.noisy:                         ; the entry for console_noise, whose own loop takes longer
        push bc
        ld   bc,-NOISE_OVERHEAD
        jr   .overhead_known

; beeper_stop: leave the speaker at rest.
; Clobbers: A
section beeper_stop, code
beeper_stop:
        ld   a,(border_colour)
        out  (ULA_PORT),a
        ret
