; Start-up. The loader has selected MODE 7 and the tape, and put every region in place.
; Sections in the boot region run once: their memory is put to other uses afterwards.

FIRST_REPEAT_CS equ 30
REPEAT_CS       equ 6
RESET_VECTOR    equ $fffc

section kernel_arguments, zp
kernel_arguments:
        ds   4

; start: take the machine over, wait at the title picture if there is one, and run the program.
section start, code, region=boot
start:
        ldx  #lo(stack_top - 1)
        txs
        cld
        cli
        jsr  configure_os
        jsr  zero_variables
        jsr  claim_workspace
if HAS_TITLE
        jsr  wait_at_title
endif
if IS_BITMAP
        jsr  select_bitmap_mode
endif
        jmp  run_program

; run_program: clear the screen, which may be where `start` was, and call `main`.
section run_program, code
run_program:
if HAS_MUSIC || HAS_PANEL
        jsr  start_events
endif
if IS_BITMAP
        lda  #3                 ; white on black
        jsr  console_clear
        lda  #SCREEN_ROWS
        sta  CRTC_VALUE
else
        lda  #7
        jsr  console_clear
endif
        jsr  main
if HAS_MUSIC
        jsr  console_silence
endif
program_end:
        jmp  program_end

; console_reset: restart the machine as BREAK does, which `configure_os` has made clear memory.
section console_reset, code
console_reset:
        stack 0
        sei
        jmp  (RESET_VECTOR)

; configure_os: make each OSBYTE call of a list.
; Clobbers: A, X, Y
section configure_os, code, region=boot
configure_os:
        local .next, 1
        ldx  #0
.call:
        stx  .next
        lda  .calls,x
        pha
        ldy  .calls+2,x
        lda  .calls+1,x
        tax
        pla
        jsr  OSBYTE
        ldx  .next
        inx
        inx
        inx
        cpx  #.calls_end - .calls
        bne  .call
        rts
.calls:
        db   OSBYTE_ESCAPE_IS_A_KEY, 1, 0
        db   OSBYTE_CURSOR_KEYS, 1, 0           ; codes, not editing
rept 4, shifts
        db   OSBYTE_FUNCTION_KEYS + shifts, 128, 0      ; codes, which frees page &0B
endr
        db   OSBYTE_BREAK_EFFECT, 2, 0          ; clear memory, since the ROMs' is overwritten
        db   OSBYTE_OUTPUT_STREAMS, 6, 0        ; the OS prints nothing
        db   OSBYTE_ADC_CHANNELS, 0, 0
        db   OSBYTE_FILE_OPTIONS, 1, 0          ; no tape prompts
        db   OSBYTE_FILE_OPTIONS, 2, 2          ; a bad tape block is an error
        db   OSBYTE_REPEAT_DELAY, FIRST_REPEAT_CS, 0
        db   OSBYTE_REPEAT_PERIOD, REPEAT_CS, 0
        db   OSBYTE_LOCKS, $20, 0               ; CAPS LOCK: SHIFT LOCK would hide the digits
        db   OSBYTE_SHOW_LOCKS, 0, 0
        db   OSBYTE_FLUSH_BUFFER, 0, 0          ; keys pressed during the load
.calls_end:

macro variables_of from, to
        dw   from, to - from
endm

; zero_variables: clear the part of each region that is used but not loaded.
; Clobbers: A, X, Y
section zero_variables, code, region=boot
zero_variables:
        local .span, 4, zp      ; an address and a length
        local .next, 1
        ldx  #.spans_end - .spans - 1
.region:
        ldy  #3
.fetch:
        lda  .spans,x
        sta  .span,y
        dex
        dey
        bpl  .fetch
        stx  .next
        lda  #0
        tay
        ldx  .span+3
        beq  .part_page
.whole_page:
        sta  (.span),y
        iny
        bne  .whole_page
        inc  .span+1
        dex
        bne  .whole_page
.part_page:
        ldy  .span+2
        beq  .region_done
.byte:
        dey
        sta  (.span),y
        bne  .byte
.region_done:
        ldx  .next
        bpl  .region

        ldx  #zero_page_used_end        ; last, because the pointer was there
.zero_page:
        dex
        sta  0,x
        bne  .zero_page
        rts
.spans:
        variables_of main_loaded_end, main_used_end
        variables_of language_pages_loaded_end, language_pages_used_end
        variables_of printer_buffer_loaded_end, printer_buffer_used_end
if !IS_BITMAP
        variables_of file_buffers_loaded_end, file_buffers_used_end
        variables_of character_pages_loaded_end, character_pages_used_end
        variables_of serial_buffer_loaded_end, serial_buffer_used_end
endif
.spans_end:

; wait_at_title: ask for a key on the title picture's bottom row. Fire will do as well.
; Clobbers: A, X, Y
section wait_at_title, code, region=boot
wait_at_title:
.row    equ  TELETEXT_SCREEN + 24 * TELETEXT_WIDTH
.length equ  .prompt_end - .prompt
        ldx  #TELETEXT_WIDTH - 1
        lda  #' '
.blank:
        sta  .row,x
        dex
        bpl  .blank
        ldx  #.length - 1
.show:
        lda  .prompt,x
        sta  .row + (TELETEXT_WIDTH - .length) / 2,x
        dex
        bpl  .show
        inc  joystick_state     ; with the converter off, only the button can change
        jsr  console_key
        lda  #0
        sta  joystick_state
        rts
.prompt:
        db   "Press any key"
.prompt_end:
