"""Cards, dice, fonts and logos as pictures, and running Typst."""
