"""A hunt for simple players who beat a table of bots: `python -m benchmarks.bots.search -h`."""
