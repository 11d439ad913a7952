"""Languages; numbers and lists in words; which way a text runs."""
