"""Each player's share of a pot, counted or sampled, under any `Scoring`."""
