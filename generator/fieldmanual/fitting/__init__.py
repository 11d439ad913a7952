"""Solving a designer’s game, or learning it, with NumPy."""
