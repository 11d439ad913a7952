"""How long the last, and so the longest, link of a game between friends is."""

from random import Random
from statistics import median

from benchmarks import goals
from fieldmanual.games.contract import CHANCE, Setup
from fieldmanual.play.engines import find_game
from fieldmanual.play.game_log import GameLog, Identity, packed
from fieldmanual.play.hosting import host_for
from fieldmanual.play.position_check import check_of
from fieldmanual.play.record import Record

GOAL = 1000
ORDINARY_TURNS = 40
"""More than twice the average game."""
_AROUND = "https://harbour-games-club.github.io/rules/{game}/play.html#v=1&turn={save}&end=1"
_NAMES = ("Alexandra", "Christopher")


def last_link(game_id: str, player: str, rng: Random) -> tuple[int, str]:
    """Its length, and the turn that the game ended on."""
    game, seats = find_game(game_id), ("human", "human")
    identity = Identity(f"{rng.getrandbits(56):x}", f"{rng.getrandbits(56):x}", own_devices=True, hints=False)
    host, state, events = host_for(game, seats), game.start(Setup()), []
    while (seat := game.to_act(state)) is not None:
        event = game.chance(state, rng) if seat == CHANCE else host.computer_move(player, game.view(state, seat), rng)
        state = game.apply(state, event)
        events.append(event)
    save = packed(GameLog(Record(game, seats, tuple(events), check=check_of(game, state)), _NAMES, identity))
    return len(_AROUND.format(game=game_id, save=save.replace("_", "%5F"))), host.turn(state)


def _summary(lengths: list[int]) -> str:
    over = sum(length >= GOAL for length in lengths)
    return f"median {median(lengths):.0f}, longest {max(lengths)}; {over} of {len(lengths)} reach {GOAL}"


def main() -> None:
    for player, count in (("advisor", 200), ("most-kills", 2000), ("random", 2000)):
        games = [last_link("generals-gamble", player, Random(seed)) for seed in range(count)]
        longest = max(length for length, turn in games if int(turn) <= ORDINARY_TURNS)
        measured = f"{_summary([length for length, _ in games])}; within {ORDINARY_TURNS} turns, at most {longest}"
        goals.report(f"General’s Gamble, played by {player}", measured, longest < GOAL)
    print(
        "Veterans of War:", _summary([last_link("veterans-of-war", "lowest", Random(seed))[0] for seed in range(200)])
    )
    goals.finish()


if __name__ == "__main__":
    main()
