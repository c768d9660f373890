; What the music's files share: pitches, levels, and the record of one of a tune's voices.

FIRST_NOISE     equ 60          ; of an effect's pitches
NOTE_0_PITCH    equ 12          ; a tune's start an octave lower
FULL_LEVEL      equ $f0

VOICES          equ 3
VOICE_FLOOR     equ 0           ; the first four are as in the tune
VOICE_DECAY     equ 1
VOICE_BASE      equ 2
VOICE_PEAK      equ 3
VOICE_TICKS_LEFT equ 4
VOICE_PITCH     equ 5
VOICE_LEVEL     equ 6
VOICE_SIZE      equ 7

; An octave of a table of pitches: twelve figures, each rounded after it is halved some times.
        macro octave_of halvings, n0, n1, n2, n3, n4, n5, n6, n7, n8, n9, n10, n11
        dw   (2*n0>>halvings)+1>>1, (2*n1>>halvings)+1>>1, (2*n2>>halvings)+1>>1
        dw   (2*n3>>halvings)+1>>1, (2*n4>>halvings)+1>>1, (2*n5>>halvings)+1>>1
        dw   (2*n6>>halvings)+1>>1, (2*n7>>halvings)+1>>1, (2*n8>>halvings)+1>>1
        dw   (2*n9>>halvings)+1>>1, (2*n10>>halvings)+1>>1, (2*n11>>halvings)+1>>1
        endm
