; The OS's events, which play music and change the palette at the panel.
;
; They are off for the whole of a transfer, so what they run may lie in memory that is lent out,
; and nothing holds up the tape. Unlike a hook on IRQ1V, which must look at the VIA's flags before
; the OS does and may miss one that is set in between, an event comes once for each interrupt.

; start_events: have the OS call `on_event`.
; Clobbers: A, X, Y
section start_events, code, region=main
start_events:
        lda  #lo(on_event)
        sta  OS_EVENT_VECTOR
        lda  #hi(on_event)
        sta  OS_EVENT_VECTOR+1
        lda  #OSBYTE_ENABLE_EVENT

; set_events: enable or disable them.
; In:       A = the OSBYTE that does so
set_events:
if HAS_PANEL
        pha
        ldx  #OS_TIMER_EVENT
        jsr  OSBYTE
        pla
endif
        ldx  #OS_FRAME_EVENT
        jmp  OSBYTE

; stop_events: fall silent, and leave the whole screen in its first palette.
; Clobbers: A, X, Y
section stop_events, code
stop_events:
        lda  #OSBYTE_DISABLE_EVENT
        jsr  set_events
if HAS_PANEL
        jsr  show_one_palette
endif
if HAS_MUSIC
        jmp  console_silence
else
        rts
endif

; on_event: start a frame, or reach the panel. Any ROM may be paged in.
; In:       A = the event
; Clobbers: A
section on_event, code, interrupt, region=main
on_event:
if HAS_PANEL
        lsr  a
        assert OS_TIMER_EVENT & 1 && !(OS_FRAME_EVENT & 1)
endif
        txa
        pha
        tya
        pha
if HAS_PANEL
        bcc  .frame
        ldx  #PANEL_PALETTE
        jsr  show_palette
        beq  .done
.frame:
        jsr  time_panel
endif
if HAS_MUSIC && HAS_SIDEWAYS_RAM
        lda  CURRENT_BANK
        pha
        lda  OUR_BANK
        sta  CURRENT_BANK
        sta  BANK_LATCH
        jsr  music_frame
        pla
        sta  CURRENT_BANK
        sta  BANK_LATCH
elif HAS_MUSIC
        jsr  music_frame
endif
.done:
        pla
        tay
        pla
        tax
        rts
