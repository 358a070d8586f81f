"""How `hard` plays five-card draw: it follows everyone's range, and solves the round in hand."""
