; Unsigned division for compiled code. A word is XA: low byte in A, high byte in X.
; No divisor is 0: the checked run refuses that.

; remainder_bytes: divide one byte by another.
; In:       A = the dividend, X = the divisor
; Out:      A = the remainder, X = the quotient
; Clobbers: Y, flags
section remainder_bytes, code
remainder_bytes:
        local .quotient, 1
        local .divisor, 1
        asl  a
        sta  .quotient          ; the dividend leaves as the quotient arrives
        stx  .divisor
        lda  #0
        ldy  #8
.next_bit:
        rol  a
        cmp  .divisor
        bcc  .bit_known
        sbc  .divisor
.bit_known:
        rol  .quotient
        dey
        bne  .next_bit
        ldx  .quotient
        rts

; divide_bytes: as remainder_bytes.
; Out:      A = the quotient
section divide_bytes, code
divide_bytes:
        jsr  remainder_bytes
        txa
        rts

; remainder_word_by_byte: divide a word by a byte.
; In:       XA = the dividend, Y = the divisor
; Out:      A = the remainder, XY = the quotient
; Clobbers: flags
section remainder_word_by_byte, code
remainder_word_by_byte:
        local .quotient, 2
        local .divisor, 1
        sty  .divisor
        ldy  #16
        cpx  #0
        bne  .start
        tax                     ; a small dividend moves up a byte, and takes half the steps
        lda  #0
        ldy  #8
.start:
        sta  .quotient
        stx  .quotient+1
        lda  #0
.next_bit:
        asl  .quotient
        rol  .quotient+1
        rol  a
        bcs  .goes              ; the remainder can reach nine bits
        cmp  .divisor
        bcc  .bit_known
.goes:
        sbc  .divisor
        inc  .quotient
.bit_known:
        dey
        bne  .next_bit
        ldy  .quotient
        ldx  .quotient+1
        rts

; divide_word_by_byte: as remainder_word_by_byte.
; Out:      XA = the quotient
section divide_word_by_byte, code
divide_word_by_byte:
        jsr  remainder_word_by_byte
        tya
        rts

; divide_words: divide one word by another.
; In:       XA = the dividend; Y and kernel_arguments = the low and high bytes of the divisor
; Out:      XA = the quotient, divide_long.rest = the remainder
; Clobbers: Y, flags
section divide_words, code
divide_words:
        sta  divide_long.quotient
        stx  divide_long.quotient+1
        sty  divide_long.divisor
        lda  kernel_arguments
        sta  divide_long.divisor+1
        lda  #0
        sta  divide_long.rest
        sta  divide_long.rest+1
        jmp  divide_long

; remainder_words: as divide_words.
; Out:      XA = the remainder
section remainder_words, code
remainder_words:
        jsr  divide_words
        lda  divide_long.rest
        ldx  divide_long.rest+1
        rts

; divide_long: divide 32 bits by 16, where the quotient fits 16.
; In:       .rest and .quotient = the dividend's high and low words; .divisor
; Out:      XA = the quotient, .rest = the remainder
; Clobbers: Y, flags
section divide_long, code
divide_long:
        local .quotient, 2
        local .rest, 2
        local .divisor, 2
        ldx  #16
.next_bit:
        asl  .quotient
        rol  .quotient+1
        rol  .rest
        rol  .rest+1
        bcs  .goes              ; the remainder can reach 17 bits
        lda  .rest
        cmp  .divisor
        lda  .rest+1
        sbc  .divisor+1
        bcc  .bit_known
.goes:
        lda  .rest
        sbc  .divisor
        sta  .rest
        lda  .rest+1
        sbc  .divisor+1
        sta  .rest+1
        inc  .quotient
.bit_known:
        dex
        bne  .next_bit
        lda  .quotient
        ldx  .quotient+1
        rts

; arithmetic_muldiv: the language's muldiv, value * times // over, through 32 bits.
; In:       XA = value; Y and kernel_arguments = times; kernel_arguments+1 and +2 = over
; Out:      XA = the result
; Clobbers: Y, flags
section arithmetic_muldiv, code
arithmetic_muldiv:
        sta  divide_long.quotient
        stx  divide_long.quotient+1
        lda  kernel_arguments+1
        sta  divide_long.divisor
        lda  kernel_arguments+2
        sta  divide_long.divisor+1
        lda  #0
        sta  divide_long.rest
        sta  divide_long.rest+1
        ldx  #16
        lsr  divide_long.quotient+1
        ror  divide_long.quotient
.next_bit:
        bcc  .added
        tya
        clc
        adc  divide_long.rest
        sta  divide_long.rest
        lda  kernel_arguments
        adc  divide_long.rest+1
        sta  divide_long.rest+1
.added:
        ror  divide_long.rest+1
        ror  divide_long.rest
        ror  divide_long.quotient+1
        ror  divide_long.quotient
        dex
        bne  .next_bit
        jmp  divide_long
