"""Published figures: exact tables from SciPy convolutions, and seeded simulation."""
