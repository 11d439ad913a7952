"""What a game’s engine imports: the contract, dice, cards and shuffling. Standard library only."""
