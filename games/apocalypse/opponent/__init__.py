"""The computer player. It reads only what the map shows to everyone (APO-D05)."""
