"""All that the players see and press."""
