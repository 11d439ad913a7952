"""Plumbing: where the sources are, what each is for, the disk cache, and reading bytes and JSON."""
