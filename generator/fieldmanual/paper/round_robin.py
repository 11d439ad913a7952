"""Who plays whom on a club night."""


def starters(rounds: list[list[list[int]]]) -> list[list[list[int]]]:
    """Each pair with its starter first, so that everyone starts about half of their games."""
    return [[pair if sum(pair) % 2 else pair[::-1] for pair in pairs] for pairs in rounds]


def round_robin(players: int) -> list[list[list[int]]]:
    """The circle method: one seat stays and the rest rotate. With an odd number, a pair of one sits out."""
    seats = list(range(1, players + players % 2 + 1))
    rounds = []
    for _ in seats[1:]:
        pairs = zip(seats[: len(seats) // 2], reversed(seats))
        rounds.append(
            sorted(([seat for seat in sorted(pair) if seat <= players] for pair in pairs), key=len, reverse=True)
        )
        seats = [seats[0], seats[-1], *seats[1:-1]]
    return rounds
