"""Speed goals and long studies. Run one with `python -m benchmarks.NAME`."""
