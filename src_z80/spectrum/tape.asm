; Files on tape, as ordinary CODE files with headers, through the ROM's own routines.
;
; Both routines are entered just past the point where they would arrange for BREAK to raise a
; BASIC error. They take IX = address, DE = length and A = the block's flag, return with carry set
; if all went well, and leave interrupts disabled and the border in any colour.

        include "equates.inc"

TAPE_CODE_TYPE  equ 3
TAPE_NAME_SIZE  equ 10
TAPE_MARK_AT    equ TAPE_NAME_SIZE      ; the name's last character
TAPE_LENGTH_AT  equ TAPE_MARK_AT+1
; A supplied file may be packed. Its header then has this mark, and two more words that matter.
TAPE_PACKED_MARK equ '*'
TAPE_PLAIN_LENGTH_AT equ TAPE_LENGTH_AT+2
TAPE_SEED_AT    equ TAPE_LENGTH_AT+4    ; less the plain length, so that the check covers that too
TAPE_GAP_POLLS  equ 1040        ; a second, at some 3,370 T-states each

; The header of the chosen file, which console_name_file fills in.
section tape_header, data
tape_header:
        db   TAPE_CODE_TYPE
.name:  ds   TAPE_NAME_SIZE,' '
.length: dw  0
.address: dw 0
        dw   $8000              ; unused, and what BASIC writes

; console_save_file: save the chosen file.
; In:       HL = address; DE = length
; Out:      A = FILE_DONE or FILE_CANCELLED
; Clobbers: F, AF', BC, DE, HL
section console_save_file, code
console_save_file:
        if HAS_MUSIC
        call console_silence
        endif
        ld   (tape_header.address),hl
        ld   (tape_header.length),de
        call held_forget
        push ix
        call tape_begin
        ld   ix,tape_header
        ld   de,TAPE_HEADER_SIZE
        ld   a,TAPE_HEADER_FLAG
        call ROM_SAVE_BLOCK
        call c,tape_gap
        ld   ix,(tape_header.address)
        ld   de,(tape_header.length)
        ld   a,TAPE_DATA_FLAG
        call c,ROM_SAVE_BLOCK
        pop  ix
        ld   a,FILE_DONE
        j    c,tape_end
        ld   a,FILE_CANCELLED
        j    tape_end

; tape_gap: leave a second of silence, in which a loader can deal with the header.
; Out:      carry clear if BREAK was pressed
; Clobbers: A, B, DE
section tape_gap, code
tape_gap:
        ld   de,TAPE_GAP_POLLS
        ld   b,0
.wait:
        djnz .wait
        call tape_check_break
        ret  nc
        dec  de
        ld   a,d
        or   e
        jr   nz,.wait
        scf
        ret

; tape_load_file: load the chosen file, skipping others, until it is found or BREAK is pressed.
; Out:      A = FILE_DONE, FILE_CANCELLED, FILE_DAMAGED or FILE_TOO_LONG
; Clobbers: F, AF', BC, DE, HL, IX
section tape_load_file, code
tape_load_file:
        call tape_begin
        call tape_find_file
        ld   a,FILE_CANCELLED
        jr   nc,.result_known
        call file_place
        jr   c,.result_known
        ld   a,TAPE_DATA_FLAG
        call tape_load_block
        jr   nc,.failed
        call tape_check_packed
        jr   nc,.failed_whole
        call file_unpack
        jr   .result_known
.failed_whole:
        ld   de,0
.failed:
        ld   hl,(tape_found+TAPE_LENGTH_AT)
        sbc  hl,de              ; DE = the bytes that never came
        ld   (file_loaded_length),hl
        call tape_check_break
        ld   a,FILE_DAMAGED
        jr   c,.result_known
        ld   a,FILE_CANCELLED
.result_known:
        j    tape_end

section tape_found, bss
tape_found: ds TAPE_HEADER_SIZE

; tape_find_file: read headers into tape_found, as far as the chosen file's.
; Out:      carry clear if BREAK was pressed; or else BC = its plain length, DE = its length on tape
; Clobbers: AF, AF', HL, IX
section tape_find_file, code
tape_find_file:
        call tape_check_break
        ret  nc
        ld   ix,tape_found
        ld   de,TAPE_HEADER_SIZE
        ld   a,TAPE_HEADER_FLAG
        call tape_load_block
        jr   nc,tape_find_file
        ld   hl,tape_found
        ld   de,tape_header
        ld   b,TAPE_MARK_AT     ; the type and the rest of the name come before it
.next_character:
        ld   a,(de)
        cp   (hl)
        jr   nz,tape_find_file
        inc  de
        inc  hl
        djnz .next_character
        ld   a,(hl)
        ld   de,(tape_found+TAPE_LENGTH_AT)
        ld   b,d
        ld   c,e
        cp   ' '
        scf
        ret  z
        cp   TAPE_PACKED_MARK
        jr   nz,tape_find_file
        ld   bc,(tape_found+TAPE_PLAIN_LENGTH_AT)
        ld   h,d
        ld   l,e
        sbc  hl,bc
        ret  c                  ; packed bytes are always fewer
        jr   tape_find_file

; tape_check_packed: check a file that has loaded, if it is packed. The unpacker would run wild
; through a bad one, and parity lets some of those pass.
; Out:      carry set if it may be used
; Clobbers: AF, BC, DE, HL
section tape_check_packed, code
tape_check_packed:
        ld   a,(tape_found+TAPE_MARK_AT)
        cp   TAPE_PACKED_MARK
        ret  c                  ; a blank
        ld   hl,(tape_found+TAPE_SEED_AT)
        ld   de,(tape_found+TAPE_PLAIN_LENGTH_AT)
        add  hl,de
        ld   de,(file_packed_at)
        ld   bc,(tape_found+TAPE_LENGTH_AT)
        include "check_block.asm"

; tape_load_block: load the next block on the tape.
; In:       IX = address; DE = length, below $ff00; A = the flag that it must have
; Out:      carry set if it loaded; DE = the bytes left unread
; Clobbers: A, AF', BC, HL, IX
section tape_load_block, code
tape_load_block:
        scf                     ; in the other flags the ROM wants carry for "load, not verify"
        inc  d                  ; and NZ for "the first byte is the flag"
        ex   af,af'
        dec  d
        jp   ROM_LOAD_BLOCK

; tape_check_break: look at the key that the ROM takes for BREAK, with or without CAPS SHIFT.
; Out:      carry clear if it is down
; Clobbers: A
section tape_check_break, code
tape_check_break:
        ld   a,BREAK_HALF_ROW
        in   a,(ULA_PORT)
        rra
        ret

; tape_begin: wait for SPACE to come up, as it may be the key that gave the order, and disable
; interrupts. Looking once a frame rides out the bounce of its contacts.
; Clobbers: AF
section tape_begin, code
tape_begin:
        call tape_check_break
        halt
        jr   nc,tape_begin
        di
        ret

; tape_end: put back the border and the interrupts. A BREAK still held does not count as a key.
; Clobbers: BC, DE, HL
section tape_end, code
tape_end:
        push af
        ld   a,(border_colour)
        out  (ULA_PORT),a
        call key_ignore_held
        pop  af
        ei
        ret

; There is no disc, and the ROM cannot read a file without storing it. So these are refused.
; Out:      A = FILE_REFUSED, or HL = 0
section tape_refusals, code
console_check_file:
console_rewrite_file:
console_list_files:
console_delete_file:
        ld   a,FILE_REFUSED
console_checked_sum:
console_checked_tail:
        ld   hl,0
console_use_spare:
        ret
