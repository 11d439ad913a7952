"""Turning one description of each game into pages, PDFs and the browser bundle."""
