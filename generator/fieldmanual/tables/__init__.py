"""Tables of exact figures, and the counting that they share."""
