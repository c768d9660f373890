; The keyboard. The OS scans it, repeats a held key and queues up to 31 presses.

KEY_LEFT        equ 1
KEY_ENTER       equ 5
KEY_ESCAPE      equ 7

; console_key: wait for a key.
; Out:      A = its code
; Clobbers: X, Y
section console_key, code
console_key:
        nop                     ; a debugger that stops here sees each wait once
.poll:
        jsr  poll_key
        beq  .poll
        rts

; console_key_within: wait for a key for at most some frames.
; In:       A = frames
; Out:      A = its code, or 0
; Clobbers: X, Y
section console_key_within, code
console_key_within:
        local .frames, 1
        local .began, 1
        sta  .frames
        lda  OS_FRAME_COUNTER
        sta  .began
.poll:
        jsr  poll_key
        bne  .done
        lda  .began
        sec
        sbc  OS_FRAME_COUNTER
        cmp  .frames
        bcc  .poll
        lda  #0
.done:
        rts

; poll_key: take the next press from the queue, or else from the joystick.
; Out:      A = its code, or 0 with Z set
; Clobbers: X, Y
section poll_key, code
poll_key:
        lda  #OSBYTE_TAKE_FROM_BUFFER
        ldx  #0
        jsr  OSBYTE
        jcs  poll_joystick
        tya
        bpl  .look_up
        and  #%11001111         ; SHIFT and CTRL make no difference to an arrow
.look_up:
        ldx  #KEY_ESCAPE
.control:
        cmp  .controls - KEY_LEFT,x
        beq  .found
        dex
        bne  .control
        cmp  #' '
        bcc  poll_key
        cmp  #'z' + 1
        bcs  .above_letters
        cmp  #'a'
        bcc  .printing
        sbc  #'a' - 'A'
.above_letters:
        tax
        bmi  poll_key           ; a function key or COPY
.printing:
        tax
.found:
        txa
        rts
.controls:
        db   $8c, $8d, $8f, $8e, OS_RETURN, 127, 27     ; as queued, in the console's order

; console_is_key_waiting: queue any push of the joystick, and look at the queue.
; Out:      A = 1 if it holds a key, or else 0
; Clobbers: X, Y
section console_is_key_waiting, code
console_is_key_waiting:
        jsr  poll_joystick
        beq  .count
        tax
        ldy  poll_key.controls - KEY_LEFT,x
        lda  #OSBYTE_ADD_TO_BUFFER
        ldx  #0
        jsr  OSBYTE
.count:
        lda  #OSBYTE_READ_ADC
        ldx  #$ff               ; how many keys are queued
        jsr  OSBYTE
        cpx  #1
        lda  #0
        rol  a
        rts

; console_is_shift_down: look at the SHIFT keys.
; Out:      A = 1 if either is down, or else 0
; Clobbers: X, Y
section console_is_shift_down, code
console_is_shift_down:
        lda  #OSBYTE_TEST_KEY
        ldx  #$ff               ; SHIFT is key -1
        ldy  #$ff
        jsr  OSBYTE
        txa
        and  #1
        rts

section bound_keys, data
bound_keys:
        db   "5876 "            ; for KEY_LEFT to KEY_ENTER

; console_bind_key: make a key stand for a control.
; In:       A = KEY_LEFT to KEY_ENTER, X = the key's code
; Clobbers: A, Y
section console_bind_key, code
console_bind_key:
        tay
        txa
        sta  bound_keys - KEY_LEFT,y
        rts

; console_bound_key: find the key that stands for a control.
; In:       A = KEY_LEFT to KEY_ENTER
; Out:      A = the key's code
; Clobbers: Y
section console_bound_key, code
console_bound_key:
        tay
        lda  bound_keys - KEY_LEFT,y
        rts

; console_steer: find the first control that a key stands for.
; In:       A = the key's code
; Out:      A = the control, or the same code if there is none
; Clobbers: X
section console_steer, code
console_steer:
        ldx  #0
.next:
        inx
        cmp  bound_keys - KEY_LEFT,x
        beq  .found
        cpx  #KEY_ENTER
        bne  .next
        rts
.found:
        txa
        rts
