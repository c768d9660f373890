"""The keys that each game's scripted players press."""
