"""The ways in which games rank hands."""
