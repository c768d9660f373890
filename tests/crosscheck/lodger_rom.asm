; A ROM that does nothing, to lie in a bank of sideways RAM.

        org  $8000
        db   0, 0, 0            ; no language
        jmp  service
        db   $82, copyright - $8000, 1, "Lodger"
copyright:
        db   0, "(C)", 0
service:
        rts
