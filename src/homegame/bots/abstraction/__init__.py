"""Cards, bet sizes and the betting so far, boiled down to the few kinds that a strategy knows."""
