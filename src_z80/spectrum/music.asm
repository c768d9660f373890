; Tunes and effects that play while the program goes on. toolchain/warchest/music/encoding.py gives
; a tune's bytes. With an AY, the interrupt moves them on a frame; without, each wait for it does.
;
; The interrupt leaves alone whichever is not on, so the program changes them with no lock.

        include "voices.inc"

TUNE_VOICE_SIZE equ 4
TUNE_LENGTHS    equ 14
TUNE_ORDER      equ 22
CODE_REST       equ 2

section music_variables, bss, prefer=uncontended
has_ay: ds 1
tune_is_on: ds 1
effect_frames: ds 1             ; left of this step; 0 while none plays
effect_pitch: ds 1
effect_next: ds 2
tune: ds 2
tune_order: ds 2
tune_note: ds 2
tune_phase: ds 1
tune_rate: ds 1
tune_last_voice: ds 2
tune_voices: ds VOICES*VOICE_SIZE

; console_has_sound_chip: say whether start-up found an AY.
; Out:      A = 1 or 0
section console_has_sound_chip, code
console_has_sound_chip:
        ld   a,(has_ay)
        ret

; console_start_tune: play a tune from the next frame on.
; In:       HL = its address
; Clobbers: AF, BC, DE, HL
section console_start_tune, code
console_start_tune:
        call tune_stop
        ld   (tune),hl
        ld   (tune_phase),a
        ld   de,tune_voices
.next_voice:
        ld   bc,TUNE_VOICE_SIZE
        ldir
        ld   (de),a
        rept VOICE_SIZE-TUNE_VOICE_SIZE
        inc  de
        endr
        push hl
        ld   hl,-(tune_voices+VOICES*VOICE_SIZE)
        add  hl,de
        pop  hl
        jr   nc,.next_voice
        ld   a,(hl)
        ld   (tune_rate),a
        inc  hl
        ld   a,(hl)
        ld   hl,tune_voices-VOICE_SIZE
        ld   de,VOICE_SIZE
.find_last:
        add  hl,de
        sub  TUNE_VOICE_SIZE
        jr   nc,.find_last
        ld   (tune_last_voice),hl
        call tune_next_part.first
        ld   a,1
        ld   (tune_is_on),a
        ret

; tune_stop: stop the tune, and turn its voices down.
; Out:      A = 0
; Clobbers: F
section tune_stop, code
tune_stop:
        xor  a
        ld   (tune_is_on),a
        rept VOICES, voice
        ld   (tune_voices+voice*VOICE_SIZE+VOICE_LEVEL),a
        endr
        ret

; tune_next_part: go on to the next part, or back to the first.
; Out:      carry clear if the tune is over instead
; Clobbers: A, DE, HL
section tune_next_part, code
tune_next_part:
        ld   hl,(tune_order)
        ld   a,(hl)
        or   a
        jp   p,.found
        rra
        ret  nc
.first:
        ld   hl,(tune)
        ld   de,TUNE_ORDER
        add  hl,de
.found:
        ld   d,(hl)
        inc  hl
        ld   e,(hl)
        inc  hl
        ld   (tune_order),hl
        ld   hl,(tune)
        add  hl,de
        ld   (tune_note),hl
        scf
        ret

; console_start_effect: play an effect from the next frame on.
; In:       HL = the address of some steps; A = the offset of its first
; Clobbers: AF, DE, HL
section console_start_effect, code
console_start_effect:
        ld   e,a
        ld   d,0
        add  hl,de
effect_start:
        xor  a
        ld   (effect_frames),a
        ld   (effect_next),hl
        inc  a
        ld   (effect_frames),a
        ret

section single_step, bss
single_step: ds 3

; effect_of_one_step: play a note or a noise on the AY, over any tune, and wait for as long.
; In:       A = an effect's pitch; C = frames
; Clobbers: AF, B, HL
section effect_of_one_step, code
effect_of_one_step:
        ld   b,a
        ld   hl,single_step
        ld   (single_step),bc
        call effect_start
        ld   a,c
        jp   console_pause

; console_silence: stop the tune and the effect at once.
; Clobbers: nothing
section console_silence, code
console_silence:
        if HAS_MUSIC
        push af
        push bc
        push de
        push hl
        call tune_stop
        ld   (effect_frames),a
        ld   a,(has_ay)
        or   a
        call nz,ay_play
        pop  hl
        pop  de
        pop  bc
        pop  af
        endif
        ret

; music_interrupt: play a frame on the AY, or end the beeper's.
; Clobbers: AF, HL
section music_interrupt, code, prefer=uncontended
music_interrupt:
        ld   a,(has_ay)
        ld   (beeper_may_go_on),a
        or   a
        ret  z
        ld   hl,(tune_is_on)    ; and effect_frames in H
        ld   a,l
        or   h
        ret  z
        push bc
        push de
        call music_advance
        call ay_play
        pop  de
        pop  bc
        ret

; music_halt: wait for the interrupt, and meanwhile play a frame on the beeper if there is no AY.
; Clobbers: BC', DE', HL'
section music_halt, code, prefer=uncontended
music_halt:
        push af
        push hl
        ld   a,(has_ay)
        or   a
        jr   nz,.halt
        ld   hl,(tune_is_on)
        ld   a,l
        or   h
        jr   z,.halt
        ld   (beeper_may_go_on),a
        push bc
        push de
        call music_advance
        call beeper_play
        pop  de
        pop  bc
        pop  hl
        pop  af
        ret
.halt:
        halt
        pop  hl
        pop  af
        ret

; music_advance: move the effect and the tune on by a frame.
; Clobbers: AF, BC, DE, HL
section music_advance, code, prefer=uncontended
music_advance:
        ld   hl,effect_frames
        ld   a,(hl)
        or   a
        jr   z,.effect_done
        dec  (hl)
        jr   nz,.effect_done
        ex   de,hl
        ld   hl,(effect_next)
        ldi                     ; its frames
        ldi                     ; and its pitch
        ld   (effect_next),hl
.effect_done:
        if HAS_TUNES
        ld   a,(tune_is_on)
        or   a
        ret  z
        ld   hl,(tune_phase)    ; and tune_rate in H
        ld   a,l
        sub  h
        ld   (tune_phase),a
        sbc  a,a
        ld   c,a                ; -1 at a tick
        push ix
        ld   ix,(tune_last_voice)
.next_voice:
        ld   a,(ix+VOICE_FLOOR)
        ld   b,(ix+VOICE_LEVEL)
        cp   b
        jr   nc,.faded
        ld   a,b
        sub  (ix+VOICE_DECAY)
        ld   (ix+VOICE_LEVEL),a
.faded:
        ld   a,(ix+VOICE_TICKS_LEFT)
        add  a,c
        ld   (ix+VOICE_TICKS_LEFT),a
        jp   p,.voice_done
.fetch:
        ld   hl,(tune_note)
        ld   a,(hl)
        or   a
        jr   nz,.note
        call tune_next_part
        jr   c,.fetch
        pop  ix
        jp   tune_stop
.note:
        inc  hl
        ld   (tune_note),hl
        ld   b,a
        and  7
        add  a,TUNE_LENGTHS
        ld   e,a
        ld   d,0
        ld   hl,(tune)
        add  hl,de
        ld   a,(hl)
        ld   (ix+VOICE_TICKS_LEFT),a
        ld   a,b
        rept 3
        srl  a
        endr
        cp   CODE_REST
        jr   c,.voice_done      ; the note is held
        jr   z,.level_known
        add  a,(ix+VOICE_BASE)
        ld   (ix+VOICE_PITCH),a
        ld   d,(ix+VOICE_PEAK)
.level_known:
        ld   (ix+VOICE_LEVEL),d
.voice_done:
        ld   de,-VOICE_SIZE
        add  ix,de
        push ix
        pop  hl
        ld   de,-tune_voices
        add  hl,de
        jr   c,.next_voice
        pop  ix
        endif
        ret
