; A frame of a tune or an effect on the beeper, from now until the interrupt.
;
; Two voices take turns at the speaker, too fast to hear. A voice is a phase that goes up by a step
; each time round, and is high while that is below its level: a narrow pulse is a quiet one.

        include "equates.inc"
        include "voices.inc"

section beeper_music_variables, bss, region=uncontended
beeper_may_go_on: ds 1          ; the interrupt clears it
beeper_phases: ds 4

; beeper_play: play the effect, or else the tune's first two voices.
; Clobbers: AF, BC, DE, HL, BC', DE', HL'
section beeper_play, code, region=uncontended
beeper_play:
        ld   bc,(tune_voices+VOICE_PITCH)
        exx
        ld   bc,(tune_voices+VOICE_SIZE+VOICE_PITCH)
        ld   a,(effect_frames)
        or   a
        jr   z,.voices_known
        ld   a,(effect_pitch)
        cp   FIRST_NOISE
        jr   nc,.noise
        add  a,NOTE_0_PITCH
        ld   c,a
        ld   b,FULL_LEVEL
        push bc
        exx
        pop  bc
        exx
        ld   hl,(beeper_phases)
        ld   (beeper_phases+2),hl
.voices_known:
        exx
        ld   hl,(beeper_phases)
        call beeper_voice
        exx
        ld   hl,(beeper_phases+2)
        call beeper_voice

; The bass has the speaker for 56 T-states and the melody for 80. The display delays an OUT to a
; multiple of 8, so it leaves these as they are.
.next_turn:
        add  hl,de
        ld   a,h
        cp   b
        sbc  a,a
        and  ULA_SPEAKER
        or   c
        out  (ULA_PORT),a
        exx
        add  hl,de
        ld   a,h
        cp   b
        sbc  a,a
        and  ULA_SPEAKER
        or   c
        or   0
        out  (ULA_PORT),a
        exx
        nop
        ld   a,(beeper_may_go_on)
        or   a
        jp   nz,.next_turn
        ld   (beeper_phases+2),hl
        exx
        ld   (beeper_phases),hl
        jp   beeper_stop

.noise:
        sub  FIRST_NOISE
        ld   hl,.noise_waits
        call beeper_look_up
        ld   hl,(noise_register)
        ld   a,(border_colour)
        ld   c,a
.next_shift:
        add  hl,hl
        sbc  a,a
        and  NOISE_TAPS
        xor  l
        ld   l,a
        and  ULA_SPEAKER
        or   c
        out  (ULA_PORT),a
        ld   b,e
.wait:
        ld   a,(beeper_may_go_on)
        or   a
        jr   z,.noise_done
        djnz .wait
        jr   .next_shift
.noise_done:
        ld   (noise_register),hl
        jp   beeper_stop
.noise_waits:                   ; of 37 T-states, for steps as long as console_noise's
        dw   9, 39, 160

; beeper_voice: get a voice ready. Its phase makes up for some 16 turns lost between two frames.
; In:       C = pitch; B = level; HL = phase
; Out:      DE = step; B = pulse width; C = the border; HL = phase
; Clobbers: AF
section beeper_voice, code, region=uncontended
beeper_voice:
        push hl
        ld   a,c
        ld   hl,beeper_steps
        call beeper_look_up
        ld   h,d
        ld   l,e
        rept 4
        add  hl,hl
        endr
        ld   a,b
        pop  bc
        add  hl,bc
        and  FULL_LEVEL
        rra
        ld   b,a
        ld   a,(border_colour)
        ld   c,a
        ret

; For each pitch, the 65,536ths of a cycle in a turn of 136 T-states.
section beeper_steps, rodata
beeper_steps:
        rept 6, octave
        octave_of (5-octave), 5330, 5647, 5983, 6338, 6715, 7115, 7538, 7986, 8461, 8964, 9497, 10062
        endr
