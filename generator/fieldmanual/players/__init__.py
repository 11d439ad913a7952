"""Computer players for any game, and simulation."""
