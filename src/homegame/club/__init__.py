"""People and their clubs. Each function takes a connection to the room's database."""
