"""The player for any game. It deals out what it cannot see, and counts its share of the pots."""
