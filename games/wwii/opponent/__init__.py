"""The computer player, which knows nothing of screens or keys."""
