; The program's side of the keyboard: waiting for keys, and the keys that steer.

        include "equates.inc"

; console_key: wait for a key. The loop stays off the entry point, which a simulator watches.
; Out:      A = its code
; Clobbers: F, DE, HL
section console_key, code
console_key:
        call key_take
        ret  nz
.none_yet:
        call key_await
        jr   z,.none_yet
        ret

; console_key_within: wait for a key, but not for long.
; In:       A = frames, which may be 0
; Out:      A = its code, or 0
; Clobbers: F, B, DE, HL
section console_key_within, code
console_key_within:
        ld   b,a
        call key_take
        ret  nz
        cp   b
        ret  z
.none_yet:
        call key_await
        ret  nz
        djnz .none_yet
        ret

; key_await: wait for the next scan, allowing it to repeat a key, and fall into key_take.
; key_take: take the oldest key from the queue.
; Out:      A = its code; 0 and Z if there is none
; Clobbers: F, DE, HL
section key_take, code
key_await:
        ld   hl,key_is_awaited
        inc  (hl)
        if HAS_MUSIC
        call music_halt
        else
        halt
        endif
        dec  (hl)
key_take:
        ld   hl,(key_queue_in)  ; and key_queue_out in H
        ld   a,l
        sub  h
        ret  z
        ld   e,h
        ld   d,0
        ld   hl,key_queue
        add  hl,de
        ld   d,(hl)
        ld   a,e
        inc  a
        and  KEY_QUEUE_SIZE-1
        ld   (key_queue_out),a
        if HAS_TUNES
        ld   a,(has_ay)
        or   a
        call z,tune_stop        ; on the beeper it would stumble whenever the program was busy
        endif
        ld   a,d
        or   a
        ret

; console_is_key_waiting: look at the queue.
; Out:      A = 1 if it holds a key, or else 0
; Clobbers: F, HL
section console_is_key_waiting, code
console_is_key_waiting:
        ld   hl,(key_queue_in)  ; and key_queue_out in H
        ld   a,l
        sub  h
        ret  z
        ld   a,1
        ret

; console_is_shift_down: look at CAPS SHIFT, as the last scan found it.
; Out:      A = 1 if it is down, or else 0
; Clobbers: F
section console_is_shift_down, code
console_is_shift_down:
        ld   a,(keys_now)
        and  1                  ; the first key of the first half-row
        ret

; The keys that stand for KEY_LEFT to KEY_ENTER.
section key_bindings, data
key_bindings:
        db   "5876 "

; console_bind_key: make a key stand for a control.
; In:       A = KEY_LEFT to KEY_ENTER; C = the key's code
; Clobbers: AF, DE, HL
section console_bind_key, code
console_bind_key:
        call console_bound_key
        ld   (hl),c
        ret

; console_bound_key: find the key that stands for a control.
; In:       A = KEY_LEFT to KEY_ENTER
; Out:      A = the key's code; HL = where that is kept
; Clobbers: F, DE
section console_bound_key, code
console_bound_key:
        ld   e,a
        ld   d,0
        ld   hl,key_bindings-KEY_LEFT
        add  hl,de
        ld   a,(hl)
        ret

; console_steer: find the first control that a key stands for.
; In:       A = the key's code
; Out:      A = the control, or else the same code
; Clobbers: F, BC, HL
section console_steer, code
console_steer:
        ld   hl,key_bindings
        ld   bc,KEY_ENTER
        cpir
        ret  nz
        ld   a,KEY_ENTER
        sub  c                  ; C counts the controls after the one that matched
        ret
