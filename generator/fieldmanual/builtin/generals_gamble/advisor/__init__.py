"""Where to put the dice in General's Gamble."""
