"""Which cards the larger army should hold back in Veterans of War."""
