"""Hosting Veterans of War."""

from collections.abc import Sequence
from random import Random
from typing import Any

from fieldmanual.api import reserves
from fieldmanual.api.hosts import Host, Note, Step, luck
from fieldmanual.games import cards
from fieldmanual.games import veterans_of_war as veterans
from fieldmanual.games.contract import Event
from fieldmanual.games.veterans_of_war import RANK_OF, SIDES, Fought, Pile, Sent, State, View, beats
from fieldmanual.strategy.veterans import advisor
from fieldmanual.strategy.veterans.endgame import without
from fieldmanual.words import counted, decimal, listed, percent

_REVIEW_TRIALS = 120
_MOST_REVIEWED = 30
_WORTH_MENTIONING = 0.02


def _named(card: int) -> str:
    return cards.name(RANK_OF[card])


def battle_note(red: int, black: int) -> Note:
    facts = f"Red {_named(red)} met Black {_named(black)}"
    if beats(red, black) or beats(black, red):
        return Note(f"{facts}: the {_named(min(red, black))} was captured.", "battle")
    return Note(f"{facts}: both are out.", "tie")


class VeteransHost(Host):
    computers = tuple(advisor.PLAYERS)

    def name(self, seat: int) -> str:
        if self.seats.count("human") != 1:
            return SIDES[seat]
        return f"{SIDES[seat]} ({'you' if self.seats[seat] == 'human' else 'computer'})"

    def board(self, view: View, viewer: int | None, rng: Random) -> dict[str, Any]:
        board: dict[str, Any] = {
            "phase": view.phase,
            "seat": view.seat,
            "to_send": view.to_send,
            "to_win": view.to_win,
            "campaign": view.campaign,
            "armies": [
                {
                    "cards": reserves.soldier_data(army.soldiers),
                    "piles": {"Stack": army.stack, "Victor’s pile": army.victors, "Fresh": army.fresh},
                    "out": [RANK_OF[card] for card in sorted(army.out)],
                    "veterans": [RANK_OF[card] for card in army.veterans],
                }
                for army in view.armies
            ],
        }
        if view.phase == "send" and viewer == view.seat:
            sent = advisor.send(advisor.hold_lowest, view, rng).order
            board["pile"] = reserves.soldier_data(sent + without(view.armies[view.seat].soldiers, sent))
        return board

    def narrate(self, step: Step) -> list[Note]:
        before, event, after = step
        if isinstance(event, Sent):
            return [Note(f"{self.names[before.seat]} sent in {counted(len(event.order), 'card')}.", "send")]
        if not isinstance(event, Fought):
            return [Note(f"Campaign {after.campaign} began with both stacks shuffled.", "first-pass")]
        notes = [battle_note(*after.last_battle)]
        if after.phase == "send":
            red, black = (len(army.soldiers) for army in after.armies)
            notes.append(Note(f"The pass ended: Red has {counted(red, 'card')} left, Black {black}.", "pass-ends"))
        elif after.phase != "fight":
            notes.append(Note(f"Campaign {before.campaign} ended: {self._retirements(before, after)}.", "retire"))
        return notes + [Note(f"{self.names[seat]} won.", "win") for seat in veterans.winners(after)]

    def _retirements(self, before: State, after: State) -> str:
        for name, earlier, army in zip(self.names, before.armies, after.armies):
            if retired := army.veterans[len(earlier.veterans) :]:
                return f"{name} retired {listed(map(_named, retired))}"
        return "nobody retired"

    def picture(self, step: Step) -> dict[str, Any] | None:
        if not isinstance(step.event, Fought):
            return None
        turned = step.after.last_battle
        return {"cards": [RANK_OF[card] for card in turned], "text": battle_note(*turned).text}

    def waits(self, state: State) -> bool:
        return state.phase == "fight"

    def span_over(self, span: str, start: State, now: State) -> bool:
        return span == "battle" or (now.phase != "fight" if span == "pass" else now.campaign != start.campaign)

    def computer_move(self, computer: str, view: View, rng: Random) -> Event:
        return advisor.send(advisor.PLAYERS[computer], view, rng)

    def odds(self, view: View, move: Sent) -> dict[str, Any]:
        enemy = [card for card, _ in view.armies[1 - view.seat].soldiers]
        return {"cards": [percent(advisor.battle_chance(card, enemy), 0) for card, _ in move.order]}

    def hint(self, view: View, rng: Random) -> tuple[str, Event]:
        standoff = advisor.from_view(view)
        best = advisor.rank_choices(standoff)[0]
        return reserves.explain(standoff.mine, best), advisor.send(lambda *_: best.held, view, rng)

    def review(self, steps: Sequence[Step]) -> dict[str, list[str]]:
        departures = []
        for before, event, _ in steps:
            if isinstance(event, Sent) and self.seats[before.seat] == "human":
                standoff = advisor.from_view(veterans.view(before, before.seat))
                held = without(standoff.mine, event.order)
                if held != advisor.hold_as_advised(standoff, Random(0)):
                    departures.append((before, standoff, held))
        losses = []
        for before, standoff, held in departures[:_MOST_REVIEWED]:
            choices = advisor.rank_choices(standoff, [held], _REVIEW_TRIALS)
            lost = choices[0].win - next(choice for choice in choices if choice.held == held).win
            if lost > _WORTH_MENTIONING:
                when = f"Campaign {before.campaign}, pass {before.passes + 1}, {self.names[before.seat]}"
                cost = f"holding {reserves.named(held)} cost about {decimal(100 * lost, 0)} points"
                losses.append((lost, f"{when}: {cost}. Better was {reserves.named(choices[0].held)}."))
        return {"mistakes": [text for _, text in sorted(losses, reverse=True)[:3]], "luck": self._luck(steps)}

    def _luck(self, steps: Sequence[Step]) -> list[str]:
        starts = [after for before, _, after in steps if after.phase == "fight" and before.phase != "fight"]
        passes = [[tuple(card for card, _ in army.stack) for army in state.armies] for state in starts]
        texts = []
        for seat, name in enumerate(self.names):
            won = sum(sum(map(beats, stacks[seat], stacks[1 - seat])) for stacks in passes)
            expected, variance = map(sum, zip(*(wins_if_shuffled(s[seat], s[1 - seat]) for s in passes)))
            texts.append(f"{name} won {won} battles with the cards sent in. {luck(won, expected, variance)}")
        return texts


def wins_if_shuffled(ours: Pile, theirs: Pile) -> tuple[float, float]:
    """The mean and variance of the battles won over all pairings (Hoeffding's formula)."""
    size = len(ours)
    wins = [[beats(card, enemy) for enemy in theirs] for card in ours]
    rows, columns = [sum(row) / size for row in wins], [sum(column) / size for column in zip(*wins)]
    overall = sum(rows) / size
    spread = sum((won - r - c + overall) ** 2 for r, row in zip(rows, wins) for c, won in zip(columns, row))
    return overall * size, spread / max(size - 1, 1)


HOST = VeteransHost
