; Sound, through the OS. Its durations are too coarse, so each sound is endless until silenced.
; A program with music has the chip to itself, and leaves the OS out.

SOUND_AT_ONCE   equ $10         ; added to a channel: cut off what it is playing
NOISE_CHANNEL   equ 0
TONE_CHANNEL    equ 1
LOWEST_C        equ 4           ; pitches go up in quarters of a semitone
WHITE_NOISE     equ 4           ; and the next two, each deeper
LOUDEST         equ -15

section sound_request, data
sound_request:
.channel:
        dw   0
.loudness:
        dw   LOUDEST            ; the OS reads only the low byte
.pitch:
        dw   0
        dw   -1                 ; no end

; console_tone: play a note and return when it ends.
; In:       A = semitones above the C below middle C, X = frames
; Clobbers: A, X, Y
section console_tone, code
console_tone:
if HAS_MUSIC
        jmp  sound_step
else
        asl  a
        asl  a
        adc  #LOWEST_C
        ldy  #SOUND_AT_ONCE + TONE_CHANNEL
        jmp  play_sound
endif

; console_noise: play a noise and return when it ends.
; In:       A = depth, 0 to 2; X = frames
; Clobbers: A, X, Y
section console_noise, code
console_noise:
if HAS_MUSIC
        ora  #FIRST_NOISE
        jmp  sound_step
else
        ora  #WHITE_NOISE
        ldy  #SOUND_AT_ONCE + NOISE_CHANNEL
        jmp  play_sound
endif

; play_sound: start a sound, wait, and stop it.
; In:       A = pitch, X = frames, Y = channel
; Clobbers: A, X, Y
section play_sound, code
play_sound:
        sta  sound_request.pitch
        sty  sound_request.channel
        txa
        pha
        lda  #LOUDEST
        jsr  .request
        pla
        jsr  wait_frames
        lda  #0
.request:
        sta  sound_request.loudness
        lda  #OSWORD_SOUND
        ldx  #lo(sound_request)
        ldy  #hi(sound_request)
        jmp  OSWORD
