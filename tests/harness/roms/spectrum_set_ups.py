"""The Spectrums that there are ROMs for. Tests are collected with this, which needs no SkoolKit."""

IN_48_BASIC = "128 in 48 BASIC"
EDITIONS = {48: "spectrum", 128: "spectrum-128", "+2": "spectrum-128", IN_48_BASIC: "spectrum"}
AT_ONCE = "at once"  # in place of an image's extension: a whole block of the TAP at a time
