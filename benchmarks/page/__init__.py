"""How soon the page shows what a tap did, on a phone's CPU: `python -m benchmarks.page`."""
