"""Seat 0 of a duel that the engine plays. It taps everything into Odds, and places its dice as the page says."""

from collections.abc import Callable
from random import Random

from playwright.sync_api import Page

from fieldmanual.builtin.generals_gamble import engine
from fieldmanual.builtin.generals_gamble.advisor.advisor import SKIMMING
from fieldmanual.builtin.generals_gamble.advisor.players import advised
from fieldmanual.builtin.generals_gamble.combat import Card
from fieldmanual.builtin.generals_gamble.engine import State
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.games import cards
from fieldmanual.games.contract import CHANCE, Setup

_MOST_TURNS = 60
_LYING = """async () => {
  while (!document.querySelector("#table .lying")) await new Promise((soon) => setTimeout(soon));
  const dice = (spot) => [...spot.querySelectorAll(".lying svg")].map((die) => +die.ariaLabel.match(/\\d+/));
  return [...document.querySelectorAll('#table [data-seat="1"] .spot:not(.gap)')].map(dice);
}"""
_FACES = """() => {
  const named = (spot) => [...spot.querySelectorAll(":is(.face, .guard) > svg")].map((each) => each.ariaLabel).join();
  const spots = [...document.querySelectorAll('#table [data-seat="1"] .spot')];
  return spots.map((spot) => (spot.matches(".gap") ? null : named(spot)));
}"""


def faces(page: Page) -> list[str | None]:
    """Of the enemy's line. None is a gap."""
    shown: list[str | None] = page.evaluate(_FACES)
    return shown


def _named(card: Card) -> str:
    name = "Face-down card" if card.rank == cards.UNKNOWN else cards.name(card.rank)
    return f"{name},Defense die {card.defense}" if card.defense else name


class Tapper:
    """It counts every tap, and checks the page's line against the engine's after each attack."""

    def __init__(self, page: Page, tap: Callable[..., None]) -> None:
        self._page, self._tap_keys = page, tap
        self.taps = self.turns = 0

    def _tap(self, *names: str) -> None:
        self.taps += len(names)
        self._tap_keys(self._page, *names)

    def _attack(self, state: State, rng: Random) -> State:
        self.turns += 1
        self._tap(*(f"roll-{die}" for die in state.dice))
        state = engine.apply(state, engine.Placed(1, tuple(map(tuple, self._page.evaluate(_LYING)))))
        tied = [at for at, strike in enumerate(state.strikes) if strike.removed is None]
        while state.phase == "roll-off":
            state = engine.apply(state, engine.chance(state, rng))
        turned = [f"was-{strike.card.rank}" for strike in state.strikes if not strike.card.face_up]
        self._tap(*(turned or ["played"]), *("fell" if state.strikes[at].removed else "held" for at in tied))
        laid = engine.laid_line(engine.view(state, 0), 1)
        expected = dict(zip(laid.places, map(_named, laid.cards)))
        if faces(self._page) != [expected.get(place) for place in range(state.rules.deal)]:
            raise AssertionError(f"The page shows {faces(self._page)}, and the engine has {expected}.")
        return state

    def play(self, rules: GambleRules, seed: int) -> None:
        rng, state = Random(seed), engine.start(Setup(rules))
        if self.taps:
            self._tap("new-line")
        while (seat := engine.to_act(state)) is not None and state.turns < _MOST_TURNS:
            if seat == CHANCE:
                state = engine.apply(state, engine.chance(state, rng))
            elif seat == 0 and state.phase == "declare":
                state = engine.apply(state, engine.Declared("attack"))
            elif seat == 0 and state.phase == "place":
                state = self._attack(state, rng)
            else:
                before, state = state, engine.apply(state, advised(SKIMMING, engine.view(state, seat), rng))
                for place, (was, now) in enumerate(zip(before.lines[1], state.lines[1])):
                    if was.defense != now.defense:
                        self._tap(f"card-1-{place}", f"guard-{now.defense}")
