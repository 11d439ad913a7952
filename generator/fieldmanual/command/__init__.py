"""What the commands do, and how they answer."""
