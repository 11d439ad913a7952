"""Running a designer’s game.py in a process of its own, and trying it for faults."""
