"""Hosting Veterans of War."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from fieldmanual.games import cards
from fieldmanual.games.contract import Event
from fieldmanual.play.host import Highlight, Host, Note, Step, luck
from fieldmanual.play.messages import Graph, Odds, Review, Slip, SlipCard, Way
from fieldmanual.play.record import encode_event
from fieldmanual.play.seat_names import who_won, whom, you
from fieldmanual.text.language import N_, _, ngettext
from fieldmanual.text.words import in_points, listed, percent

from . import game as veterans
from .advisor import advisor, reserves
from .advisor.endgame import Soldiers, without
from .game import RANK_OF, SIDES, Fought, Pile, Sent, State, View, beats
from .messages import VeteransBoard, VeteransPicture

_REVIEW_TRIALS = 120
_MOST_REVIEWED = 30
_WORTH_MENTIONING = 0.02
_COMPUTERS = advisor.PLAYERS | {"lowest": advisor.hold_lowest}


def _named(card: int) -> str:
    return cards.name(RANK_OF[card])


def battle_note(red: int, black: int) -> Note:
    holes = {"red": _named(red), "black": _named(black)}
    if beats(red, black) or beats(black, red):
        loser = cards.the_numbered(RANK_OF[min(red, black)])
        # Translators: {red} and {black} are cards, with no article: King, 7.
        return Note(_("Red {red} met Black {black}: {card} was captured.", card=loser, **holes), "battle")
    return Note(_("Red {red} met Black {black}: both are out.", **holes), "tie")


def _loss(standoff: advisor.Standoff, held: Soldiers) -> tuple[float, Soldiers]:
    """Of a win, against the best cards to hold back; and those."""
    choices = advisor.rank_choices(standoff, [held], _REVIEW_TRIALS)
    return choices[0].win - next(choice for choice in choices if choice.held == held).win, choices[0].held


def _retired(before: State, after: State) -> list[Pile]:
    return [army.veterans[len(earlier.veterans) :] for earlier, army in zip(before.armies, after.armies)]


class VeteransHost(Host):
    computers = tuple(_COMPUTERS)

    def name(self, seat: int) -> str:
        if self.seats.count("human") != 1:
            return _(SIDES[seat])
        return self.name_among_friends(seat, you() if self.seats[seat] == "human" else _("computer"))

    def guest_name(self, seat: int) -> str:
        return _(SIDES[seat])

    def name_among_friends(self, seat: int, person: str) -> str:
        return f"{_(SIDES[seat])} ({whom(person)})"

    def turn(self, state: State) -> str:
        """The campaign, then the pass."""
        return f"{state.campaign}.{state.passes + (state.phase != 'fight')}"

    def title(self, state: State) -> str:
        if state.phase == "over":
            return _("Game over")
        number = state.passes + (state.phase != "fight")
        return _("Campaign {campaign}, pass {number}", campaign=state.campaign, number=number)

    def ending(self, state: State, winners: Sequence[int]) -> str:
        count, result = state.campaign, super().ending(state, winners)
        # Translators: {result} is a headline, such as "Red won".
        return ngettext("{result} in one campaign", "{result} in {count:words} campaigns", count, result=result)

    def why_it_ended(self, state: State) -> str:
        winner = veterans.winners(state)[0]
        ours, theirs = (len(state.armies[seat].veterans) for seat in (winner, 1 - winner))
        holes = {"name": whom(self.names[winner]), "other": whom(self.names[1 - winner]), "figure": theirs}
        return ngettext(
            "{Name} has {count} veteran, which is enough to win. {Other} has {figure}.",
            "{Name} has {count} veterans, which is enough to win. {Other} has {figure}.",
            ours,
            **holes,
        )

    def standing(self, state: State) -> str:
        return _("Veterans: {sizes}", sizes="–".join(str(len(army.veterans)) for army in state.armies))

    def board(self, view: View, viewer: int | None, rng: Random) -> VeteransBoard:
        board: VeteransBoard = {
            "phase": view.phase,
            "seat": view.seat,
            "near": viewer or 0,
            "to_send": view.to_send,
            "to_win": view.to_win,
            "campaign": view.campaign,
            "armies": [
                {
                    "cards": reserves.soldier_data(army.soldiers),
                    "piles": {_("Stack"): army.stack, _("Victor’s pile"): army.victors, _("Fresh"): army.fresh},
                    "stack": army.stack,
                    "victors": army.victors,
                    "fresh": army.fresh,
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
            name, count = whom(self.names[before.seat]), len(event.order)
            said = ngettext("{Name} sent in one card.", "{Name} sent in {count:words} cards.", count, name=name)
            return [Note(said, "send")]
        if not isinstance(event, Fought):
            said = _("Campaign {campaign} began with both stacks shuffled.", campaign=after.campaign)
            return [Note(said, "first-pass")]
        notes = [battle_note(*after.last_battle)]
        if after.phase == "send":
            red, black = (len(army.soldiers) for army in after.armies)
            said = ngettext(
                "The pass ended: Red has one card left, Black {black:words}.",
                "The pass ended: Red has {count:words} cards left, Black {black:words}.",
                red,
                black=black,
            )
            notes.append(Note(said, "pass-ends"))
        elif after.phase != "fight":
            notes.append(Highlight(self._campaigns_end(before, after), "retire"))
        return notes + [Highlight(who_won([self.names[seat]]) + ".", "win") for seat in veterans.winners(after)]

    def _campaigns_end(self, before: State, after: State) -> str:
        for name, retired in zip(self.names, _retired(before, after)):
            if retired:
                named = listed(cards.a_card(RANK_OF[card]) for card in retired)
                said = N_("Campaign {campaign} ended: {name} retired {cards}.")
                return _(said, campaign=before.campaign, name=whom(name), cards=named)
        return _("Campaign {campaign} ended: nobody retired.", campaign=before.campaign)

    def picture(self, step: Step) -> VeteransPicture | None:
        before, event, after = step
        if not isinstance(event, Fought):
            return None
        red, black = after.last_battle
        return {
            "cards": [RANK_OF[red], RANK_OF[black]],
            "wins": [beats(red, black), beats(black, red)],
            "text": battle_note(red, black).text,
            "ending": "" if after.phase in ("fight", "send") else self._campaigns_end(before, after),
            "retired": [[RANK_OF[card] for card in retired] for retired in _retired(before, after)],
        }

    def waits(self, state: State) -> bool:
        return state.phase == "fight"

    def span_over(self, span: str, start: State, now: State) -> bool:
        return span == "battle" or (now.phase != "fight" if span == "pass" else now.campaign != start.campaign)

    def computer_move(self, computer: str, view: View, rng: Random) -> Event:
        return advisor.send(_COMPUTERS[computer], view, rng)

    def odds(self, view: View, move: Sent) -> Odds:
        enemy = [card for card, __ in view.armies[1 - view.seat].soldiers]
        return {"cards": [percent(advisor.battle_chance(card, enemy), 0) for card, __ in move.order]}

    def hint(self, view: View, rng: Random) -> tuple[str, Event]:
        standoff = advisor.from_view(view)
        best = advisor.rank_choices(standoff)[0]
        words = f"{reserves.explain(standoff.mine, best)} {reserves.reason(standoff, best)}".rstrip()
        return words, advisor.send(lambda *_given: best.held, view, rng)

    def review(self, steps: Sequence[Step]) -> Review:
        slips = self._slips(steps)
        found: Review = {
            "mistakes": [f"{slip['title']}. {slip['why']}" for slip in slips],
            "luck": self._luck(steps) if steps[-1].after.phase != "fight" else [],
            "slips": slips,
        }
        if ends := [step.after for step in steps if step.after.phase in ("shuffle", "over")]:
            found["graph"] = self._graph([steps[0].before, *ends])
        return found

    def _graph(self, states: Sequence[State]) -> Graph:
        counts = [[len(state.armies[seat].veterans) for state in states] for seat in (0, 1)]
        totals, most = list(map(sum, zip(*counts))), max(states[0].rules.to_win, counts[0][-1], counts[1][-1])
        gains = [after - before for before, after in pairwise(totals)]
        finding = _("Campaign {campaign} made the most veterans", campaign=1 + gains.index(max(gains)))
        return {
            "finding": finding if totals[-1] else _("Nobody retired a card"),
            "title": _("The veterans that each side had"),
            "lines": [
                {"name": name, "shares": [count / most for count in own]} for name, own in zip(self.names, counts)
            ],
            "scale": [(count / most, str(count)) for count in sorted({0, most // 2, most})],
            "unit": _("Campaign"),
            "first": 0,
        }

    def _slips(self, steps: Sequence[Step]) -> list[Slip]:
        departures = []
        for at, (before, event, __) in enumerate(steps):
            if isinstance(event, Sent) and self.seats[before.seat] == "human":
                standoff = advisor.from_view(veterans.view(before, before.seat))
                held = without(standoff.mine, event.order)
                if held != advisor.hold_as_advised(standoff, Random(0)):
                    departures.append((at, standoff, held))
        losses = []
        for at, standoff, held in departures[:_MOST_REVIEWED]:
            lost, better = _loss(standoff, held)
            if lost > _WORTH_MENTIONING:
                losses.append((lost, at, held, better))
        return [self._slip(steps[at], at, lost, *ways) for lost, at, *ways in sorted(losses, reverse=True)[:3]]

    def verdict(self, step: Step) -> str:
        before, event = step.before, step.event
        assert isinstance(event, Sent)
        standoff = advisor.from_view(veterans.view(before, before.seat))
        lost, better = _loss(standoff, without(standoff.mine, event.order))
        if lost <= _WORTH_MENTIONING:
            return _("That is the better move.")
        said = N_("That cuts your chance by about {points}. It was better to hold back {cards}.")
        return _(said, points=in_points(100 * lost), cards=reserves.named(better))

    def _slip(self, step: Step, at: int, lost: float, *ways: Soldiers) -> Slip:
        before: State = step.before
        played, better = map(reserves.named, ways)
        suit, who, moment = ("hearts", "spades")[before.seat], whom(self.names[before.seat]), self.title(before)

        def way(label: str, held: Soldiers) -> Way:
            shown = [SlipCard(rank=RANK_OF[card], up=True, defense=0, lying=(), suit=suit) for card, __ in held]
            return {"label": label, "cards": shown, "words": ""}

        return {
            "at": at,
            "turn": before.campaign,
            "title": _(
                "{moment} cut the chance of winning by about {points}", moment=moment, points=in_points(100 * lost)
            ),
            "retry": _("Retry that pass"),
            "again": _("{moment} again, as a new game. Can you find better cards to hold back?", moment=moment),
            "played": encode_event(step.event),
            "why": _(
                "{Name} held back {cards}. It was better to hold back {better}.", name=who, cards=played, better=better
            ),
            "defending": False,
            "ways": list(map(way, (_("Held back"), _("Better")), ways)),
        }

    def _luck(self, steps: Sequence[Step]) -> list[str]:
        starts = [after for before, _event, after in steps if after.phase == "fight" and before.phase != "fight"]
        passes = [[tuple(card for card, __ in army.stack) for army in state.armies] for state in starts]
        texts = []
        for seat, name in enumerate(self.names):
            won = sum(sum(map(beats, stacks[seat], stacks[1 - seat])) for stacks in passes)
            expected, variance = map(sum, zip(*(wins_if_shuffled(s[seat], s[1 - seat]) for s in passes)))
            said = ngettext(
                "{Name} won {count} battle with the cards sent in.",
                "{Name} won {count} battles with the cards sent in.",
                won,
                name=whom(name),
            )
            texts.append(f"{said} {luck(won, expected, variance)}")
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
