"""Whether a designer’s game is balanced: its figures, its findings and its report."""
