; Tunes and effects that play while the program goes on. They go straight to the sound chip, once a
; frame. toolchain/warchest/music/encoding.py gives a tune's bytes.
;
; A voice's number here is four times its channel, which is also its place in a tune.

TUNE_RATE       equ 12
TUNE_LENGTHS    equ 14
TUNE_ORDER      equ 22
CODE_REST       equ 2
VOICE_SIZE      equ 4
EFFECT_VOICE    equ 8           ; an effect's notes take the place of a tune's third voice
NOISE_VOICE     equ 12
FIRST_NOISE     equ 60          ; of an effect's pitches
CHIP_LATCH      equ $80
CHIP_VOLUME     equ $10
CHIP_WHITE_NOISE equ $e4        ; and the next two, each deeper
FULL_LEVEL      equ $f0

section tune, zp
tune:
        ds   2                  ; the high byte is 0 while none plays
tune_note:
        ds   2

section tune_voices, bss
tune_voices:
.ticks_left:
        ds   1
.pitch:
        ds   1
.level:
        ds   1
tune_phase:
        ds   1 + VOICE_SIZE + 3 ; then the other two voices
tune_voices.end:
tune_order:
        ds   1

section effect_steps, zp
effect_steps:
        ds   2

section effect_state, data
effect_frames:
        db   0                  ; left of this step; 0 while none plays
effect_next:
        db   0
effect_voice:
        db   NOISE_VOICE        ; which it is also between steps

; console_has_sound_chip: every BBC Micro has.
; Out:      A = 1
section console_has_sound_chip, code
console_has_sound_chip:
        lda  #1
        rts

; console_start_tune: play a tune from the next frame on.
; In:       A, X = its address
; Clobbers: A, X, Y
section console_start_tune, code
console_start_tune:
        sei
        sta  tune
        stx  tune+1
        jsr  quieten_voices
        ldx  #tune_voices.end - tune_voices
        lda  #0
.clear:
        sta  tune_voices - 1,x
        dex
        bne  .clear
        jsr  next_part.first
        cli
        rts

; next_part: go on to the next part, or back to the first.
; Out:      Z if the tune is over instead
; Clobbers: A, Y
section next_part, code
next_part:
        ldy  tune_order
        lda  (tune),y
        bpl  .found
        and  #1
        beq  .done
.first:
        ldy  #TUNE_ORDER
        lda  (tune),y
.found:
        pha
        iny
        lda  (tune),y
        clc
        adc  tune
        sta  tune_note
        pla
        adc  tune+1
        sta  tune_note+1
        iny
        sty  tune_order
.done:
        rts

; play_tune: play a frame of the tune.
; Clobbers: A, X, Y
section play_tune, code
play_tune:
        local .no_tick, 1       ; in bit 7
        ldy  #TUNE_RATE
        lda  tune_phase
        sec
        sbc  (tune),y
        sta  tune_phase
        ror  .no_tick
        iny
        lda  (tune),y
.voice:
        tax
        tay
        lda  (tune),y
        cmp  tune_voices.level,x
        bcs  .faded
        iny
        lda  tune_voices.level,x
        sec
        sbc  (tune),y
        sta  tune_voices.level,x
.faded:
        bit  .no_tick
        bmi  .sound
        dec  tune_voices.ticks_left,x
        bpl  .sound
.fetch:
        ldy  #0
        lda  (tune_note),y
        bne  .note
        jsr  next_part
        bne  .fetch
        sta  tune+1
        jmp  quieten_voices
.note:
        inc  tune_note
        bne  .fetched
        inc  tune_note+1
.fetched:
        pha
        and  #7
        clc
        adc  #TUNE_LENGTHS
        tay
        lda  (tune),y
        sta  tune_voices.ticks_left,x
        txa
        ora  #2
        tay
        pla
        lsr  a
        lsr  a
        lsr  a
        cmp  #CODE_REST
        bcc  .sound             ; the note is held
        bne  .pitched
        lda  #0
        beq  .level_known
.pitched:
        clc
        adc  (tune),y
        cmp  #12                ; the chip lacks a tune's lowest octave, and plays the next instead
        bcc  .in_range
        sbc  #12
.in_range:
        sta  tune_voices.pitch,x
        iny
        lda  (tune),y
.level_known:
        sta  tune_voices.level,x
.sound:
        cpx  effect_voice
        beq  .voice_done
        lda  tune_voices.pitch,x
        jsr  set_pitch
        lda  tune_voices.level,x
        jsr  set_level
.voice_done:
        txa
        sec
        sbc  #VOICE_SIZE
        jcs  .voice
        rts

; console_start_effect: play an effect from the next frame on.
; In:       A, X = the address of some steps; Y = the offset of its first
; Clobbers: A
section console_start_effect, code
console_start_effect:
        sei
        sta  effect_steps
        stx  effect_steps+1
        sty  effect_next
        lda  #1
        sta  effect_frames
        cli
        rts

; music_frame: play a frame of the effect and of the tune.
; Clobbers: A, X, Y
section music_frame, code
music_frame:
if HAS_EFFECTS
        lda  effect_frames
        beq  .effect_done
        dec  effect_frames
        bne  .effect_done
        jsr  end_step
        ldy  effect_next
        lda  (effect_steps),y
        beq  .effect_done
        sta  effect_frames
        iny
        lda  (effect_steps),y
        iny
        sty  effect_next
        jsr  start_step
.effect_done:
endif
if HAS_TUNES
        lda  tune+1
        jne  play_tune
endif
        rts

; start_step: sound a note or a noise.
; In:       A = an effect's pitch; interrupts disabled
; Clobbers: A, X, Y
section start_step, code
start_step:
        ldx  #EFFECT_VOICE
        cmp  #FIRST_NOISE
        bcs  .noise
        jsr  set_pitch
        jmp  .sound
.noise:
        adc  #CHIP_WHITE_NOISE - FIRST_NOISE - 1
        jsr  write_chip
        ldx  #NOISE_VOICE
.sound:
        stx  effect_voice
        lda  #FULL_LEVEL
        jmp  set_level

; end_step: stop that sound, and any effect that it belongs to.
; In:       interrupts disabled
; Clobbers: A, X, Y
section end_step, code
end_step:
        ldx  effect_voice
        lda  #NOISE_VOICE
        sta  effect_voice
        lda  #0
        sta  effect_frames
        jmp  set_level

; sound_step: play a note or a noise over any tune, and return when it ends.
; In:       A = an effect's pitch, X = frames
; Clobbers: A, X, Y
section sound_step, code
sound_step:
        tay
        txa
        pha
        tya
        pha
        jsr  .end
        pla
        sei
        jsr  start_step
        cli
        pla
        jsr  wait_frames
.end:
        sei
        jsr  end_step
        cli
        rts

; console_silence: stop the tune and the effect at once.
; Clobbers: A, X, Y
section console_silence, code
console_silence:
if HAS_MUSIC
        sei
        jsr  end_step
if HAS_TUNES
        lda  #0
        sta  tune+1
        jsr  quieten_voices
endif
        cli
endif
        rts

; quieten_voices: turn down each voice that an effect is not using.
; In:       interrupts disabled
; Clobbers: A, X, Y
section quieten_voices, code
quieten_voices:
        ldx  #EFFECT_VOICE
.voice:
        cpx  effect_voice
        beq  .passed
        lda  #0
        jsr  set_level
.passed:
rept VOICE_SIZE
        dex
endr
        bpl  .voice
        rts

; set_pitch: tune a voice.
; In:       A = semitones above the C below middle C, X = voice; interrupts disabled
; Clobbers: A, Y
section set_pitch, code
set_pitch:
        local .low, 1
        local .octaves, 1
.high   equ  .octaves
        ldy  #$ff
        sec
.octave:
        iny
        sbc  #12
        bcs  .octave
        sty  .octaves
        tay
        lda  .lows + 12 - 256,y
        sta  .low
        lda  .highs + 12 - 256,y
.halve:
        dec  .octaves
        bmi  .period_known
        lsr  a
        ror  .low
        jmp  .halve
.period_known:
        tay
        lda  .low
        clc
        adc  #8                 ; to the nearest
        bcc  .rounded
        iny
.rounded:
        sty  .high
        jsr  write_register
        lda  .high
        jmp  write_chip

; The lowest octave's periods, 125,000 over the frequency. Their low four bits are kept apart.
macro each_period put
        put  956
        put  902
        put  851
        put  804
        put  758
        put  716
        put  676
        put  638
        put  602
        put  568
        put  536
        put  506
endm
macro low_bits period
        db   lo(period << 4)
endm
macro high_bits period
        db   period >> 4
endm
.lows:
        each_period low_bits
.highs:
        each_period high_bits

; set_level: give a voice its volume.
; In:       A = the volume in its top four bits, X = voice; interrupts disabled
; Clobbers: A, Y
section set_level, code
set_level:
        eor  #FULL_LEVEL        ; the chip wants an attenuation
        ldy  #CHIP_LATCH | CHIP_VOLUME
        bne  write_register.chosen

; write_register: give a voice the low four bits of its period.
; In:       A = those, in its top four bits; X = voice
write_register:
        local .command, 1
        ldy  #CHIP_LATCH
.chosen:
        sty  .command
        lsr  a
        lsr  a
        lsr  a
        lsr  a
        ora  .command
        sta  .command
        txa
        asl  a
        asl  a
        asl  a
        ora  .command

; write_chip: send a byte, as the OS does. The keyboard's routines set the port's direction back.
; In:       A = the byte
write_chip:
        ldy  #$ff
        sty  SLOW_BUS_DIRECTION
        sta  SLOW_BUS
        iny
        sty  SLOW_BUS_LATCH
        ldy  #3                 ; the chip needs 8 microseconds
.hold:
        dey
        bne  .hold
        ldy  #SOUND_CHIP_OFF
        sty  SLOW_BUS_LATCH
        rts
