from dataclasses import dataclass
from typing import NamedTuple

from fieldmanual.games.contract import CHANCE, Event, Game
from fieldmanual.games.shuffling import shuffled

BIDS, PRIZES = (*range(1, 13), *range(1, 13)), (-4, -2, 1, 2, 3, 5, 7)


@dataclass(frozen=True)
class Shuffled(Event):
    bids: tuple[int, ...]
    prizes: tuple[int, ...]


@dataclass(frozen=True)
class Bid(Event):
    card: int


class State(NamedTuple):
    hands: tuple = ()
    scores: tuple = (0, 0, 0)
    prize: int = 0
    prize_pile: tuple = ()
    prizes_gone: tuple = ()
    sealed_cards: tuple = ()
    last_cards: tuple = ()


def to_act(state):
    return CHANCE if not state.hands else len(state.sealed_cards) if state.prize else None


def apply(state, event):
    if isinstance(event, Shuffled):
        hands = tuple(tuple(sorted(event.bids[7 * seat : 7 * seat + 7])) for seat in range(3))
        return State(hands, prize=event.prizes[0], prize_pile=event.prizes[1:])
    hands, bids = list(map(list, state.hands)), (*state.sealed_cards, event.card)
    hands[len(bids) - 1].remove(event.card)
    state = state._replace(hands=tuple(map(tuple, hands)), sealed_cards=bids)
    if len(bids) < 3:
        return state
    taking = (max if state.prize > 0 else min)((bid for bid in bids if bids.count(bid) == 1), default=None)
    scores = tuple(score + (state.prize if bid == taking else 0) for score, bid in zip(state.scores, bids))
    following, *pile = state.prize_pile or (0,)
    return State(state.hands, scores, following, tuple(pile), (*state.prizes_gone, state.prize), (), bids)


def view(state, seat):
    return state._replace(
        hands=tuple(hand if at == seat else (None,) * len(hand) for at, hand in enumerate(state.hands)),
        prize_pile=(None,) * len(state.prize_pile),
        sealed_cards=tuple(bid if at == seat else None for at, bid in enumerate(state.sealed_cards)),
    )


def winners(state):
    return tuple(seat for seat in range(3) if to_act(state) is None and state.scores[seat] == max(state.scores))


GAME = Game(
    id="sealed-bids",
    events=(Shuffled, Bid),
    start=lambda setup: State(),
    to_act=to_act,
    chance=lambda state, rng: Shuffled(shuffled(BIDS, rng), shuffled(PRIZES, rng)),
    legal_moves=lambda state: map(Bid, state.hands[len(state.sealed_cards)]),
    apply=apply,
    view=view,
    winners=winners,
)
