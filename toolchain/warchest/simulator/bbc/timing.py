"""What the operating system costs, in cycles at 2 MHz.

The figures were measured on OS 1.20 and DFS 1.20 under jsbeeb, and `make crosscheck` compares them
again. A disc's times depend on where it has turned to, so those are typical ones.
"""

SECOND = 2_000_000
FRAME = SECOND // 50
TICK = SECOND // 100

# Interrupts
TIMER = 535
KEY_SCAN = 1730  # added to the timer's while a key is down
VSYNC = 200
CONVERSION = 250
MUSIC_EVENT = 120  # in each frame of a program with music, beside what `music_frame` takes
PALETTE_EVENT = 290  # and of one that may have a panel
PANEL_EVENTS = 330  # more, while it has one

# Calls
TAKE_KEY = 170
READ_ADC = 138
READ_CLOCK = 217
SOUND = 683
OTHER_CALL = 160
IDLE_POLL = 1500  # a loop that only polls the keys and the joystick comes round in less

# Filing
TAPE_LEADER = 5 * SECOND
TAPE_TRAILER = SECOND * 9 // 2
TAPE_GAP = SECOND * 9 // 10
TAPE_HEADER_BYTES = 30
TAPE_RECORDED_BYTE = SECOND // 120
TAPE_BUFFERED_BYTE = 200
DISC_OPEN = SECOND * 3 // 10
DISC_SAVE = SECOND * 7 // 10
DISC_ENTRY = 4000
DISC_BYTE = 1700
DISC_BYTE_REWRITTEN = 3200
