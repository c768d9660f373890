"""The rules, which know nothing of screens or keys."""
