"""How `hard` plays hold'em: it follows each player's range, and solves each round of betting."""
