"""Random games of General's Gamble, as the engine plays them and as a player in seat 0 would tap them in."""

from random import Random

from hypothesis import strategies as st

from fieldmanual.builtin.generals_gamble import engine
from fieldmanual.games.contract import CHANCE, Setup


def card(seat, place, rank):
    return {"kind": "card", "seat": seat, "place": place, "card": {"rank": rank, "up": False, "defense": 0}}


def roll(*dice):
    return [{"kind": "die", "face": face} for face in dice]


def mark(seat, place):
    return {"kind": "mark", "seat": seat, "place": place}


DONE, JOIN = {"kind": "done"}, {"kind": "seat", "seat": 99, "name": ""}
SMALL, RANK = st.integers(-1, 3), st.sampled_from(["A", "2", "K", "Joker"])
EVENTS = st.one_of(
    st.builds(card, SMALL, SMALL, RANK),
    st.builds(mark, SMALL, SMALL),
    *(
        st.fixed_dictionaries({"kind": st.just(kind), **fields})
        for kind, fields in {
            "die": {"face": st.integers(0, 7)},
            "guard": {"place": SMALL, "face": SMALL},
            "play": {"seat": SMALL, "places": st.lists(SMALL, min_size=2, max_size=3)},
            "lay": {"seat": SMALL, "places": st.lists(SMALL, min_size=2, max_size=3)},
            "take-out": {"seat": SMALL, "place": SMALL, "fell": st.booleans()},
            "seat": {"seat": SMALL, "name": st.sampled_from(["", "Al"])},
            "leave": {"seat": SMALL},
            "action": {"action": st.sampled_from(["attack", "defend"])},
            "rank": {"rank": RANK},
            "roll-off": {"falls": st.booleans()},
            "done": {},
        }.items()
    ),
)


def random_game(seed, rules, players, short=False):
    """Yields each turn's events for the Advisor, with the engine's state after it. The first is the set-up."""
    rng = Random(seed)
    state = engine.start(Setup(rules, players, short))
    while state.phase != "declare":
        move = engine.chance(state, rng) if engine.to_act(state) == CHANCE else next(engine.legal_moves(state))
        state = engine.apply(state, move)
    events = [{"kind": "seat", "seat": seat, "name": ""} for seat in range(2, players)]
    events += [{"kind": "ending", "short": True}] * short
    for place, card in enumerate(state.lines[0]):
        events.append(
            {"kind": "card", "seat": 0, "place": place, "card": {"rank": card.rank, "up": False, "defense": 0}}
        )
    yield events + [{"kind": "done"}] * state.seat, state
    while state.phase != "over":
        events, state = _turn(state, rng)
        yield events, state


def _turn(before, rng):
    defending = before.rules.defense_dice > 0 and rng.random() < 0.15
    state = engine.apply(before, engine.Declared("defend" if defending else "attack"))
    state = engine.apply(state, engine.chance(state, rng))
    dice, move = state.dice, rng.choice(list(engine.legal_moves(state)))
    state, roll_offs = engine.apply(state, move), []
    tied = [at for at, strike in enumerate(state.strikes) if strike.removed is None]
    while state.phase == "roll-off":
        state = engine.apply(state, engine.chance(state, rng))
    roll_offs = [{"kind": "roll-off", "falls": state.strikes[at].removed} for at in tied]
    turned = [{"kind": "rank", "rank": s.card.rank} for s in state.strikes if move.seat and not s.card.face_up]
    # Another player's turn may be given by its marks alone, unless it left none.
    if before.seat and any(move.dice) and (defending or rng.random() < 0.7):
        guards = [{"kind": "guard", "place": at, "face": on[0]} for at, on in enumerate(move.dice) if on and defending]
        marks = [
            {"kind": "mark", "seat": move.seat, "place": s.place} for s in state.strikes for _ in range(1 + s.removed)
        ]
        return [*guards, *marks, {"kind": "done"}, *turned], state
    left, places = [list(on) for on in move.dice], []
    for die in dice:
        places.append(next((at for at, on in enumerate(left) if die in on), -1))
        if places[-1] >= 0:
            left[places[-1]].remove(die)
    events = [{"kind": "action", "action": "defend"}] * defending + [{"kind": "die", "face": die} for die in dice]
    return [*events, {"kind": "play", "seat": move.seat, "places": places}, *turned, *roll_offs], state
