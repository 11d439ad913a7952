"""Chances, advice and computer players. Standard library only, so the browser runs the same files."""
