"""What a designer's game's judge says to a player: Hint, the meter and the review."""

from collections.abc import Sequence
from typing import NamedTuple

from fieldmanual.games.contract import CHANCE, Event
from fieldmanual.games.referee import Played, RefereedGame, Sight
from fieldmanual.play import reviewing
from fieldmanual.play.host import Step
from fieldmanual.play.messages import Outlook, Part, Review, Slip
from fieldmanual.play.meters import meter
from fieldmanual.play.seat_names import about_player
from fieldmanual.play.showing import worded
from fieldmanual.players.fitted import is_measured, is_rough
from fieldmanual.players.judge import Judge, Rating
from fieldmanual.text.direction import isolated
from fieldmanual.text.language import N_, _
from fieldmanual.text.words import in_points

_MOST_JUDGED = 300
"""Later choices go unjudged, and count with the luck."""
_WORTH_A_SLIP, _WORTH_A_SLIP_WITH_SECRETS = 0.015, 0.03
"""Of a win: clearly more than a model's own error in telling two moves apart."""


class _Choice(NamedTuple):
    """A move, judged on what its player could see."""

    at: int
    after: Played
    best: Event
    lost: float


class Coach:
    def __init__(self, game: RefereedGame, judge: Judge, names: Sequence[str]) -> None:
        self._game, self._judge, self._names, about = game, judge, names, judge.about
        self._ranks_moves = about["method"] != "roll-outs"
        self._has_figures = about["method"] == "solved" or is_measured(about)
        self._least_slip = _WORTH_A_SLIP_WITH_SECRETS if judge.hides else _WORTH_A_SLIP

    def _worded(self, move: Event | None) -> str:
        return isolated(worded(move, self._names)) if move else ""

    def _is_a_draw(self, rating: Rating, move: Event) -> bool:
        """With no luck, a solved game for two has no other way to be even."""
        is_even = len(self._names) == 2 and abs(rating.chance(move) - 0.5) < 0.01
        return is_even and rating.is_exact and not self._judge.about["has_luck"]

    def _meter(self, rating: Rating, move: Event) -> Outlook:
        about, fair = self._judge.about, [1 / max(len(self._names), 2)]
        shown = meter(rating.chance(move), fair, rating.is_exact, is_measured(about), is_rough(about))
        return {"share": shown["share"], "text": _("even (a draw)") if self._is_a_draw(rating, move) else shown["text"]}

    def outlook(self, sight: Sight) -> Outlook | None:
        rating = self._judge.rated(sight)
        return rating and self._meter(rating, rating.best)

    def hint(self, sight: Sight, move: Event) -> str:
        """Empty if it has nothing to add to the move."""
        rating = self._judge.rated(sight) if self._ranks_moves else None
        if not rating or not (rating.is_exact or is_measured(self._judge.about)):
            return ""
        holes = {"move": self._worded(move), "chance": self._meter(rating, move)["text"]}
        if self._is_a_draw(rating, move):
            return _("No move is better than “{move}”. With best play, the game is a draw.", move=holes["move"])
        if rating.is_exact:
            said = _("No move is better than “{move}”. With best play, your chance of winning is {chance}.", **holes)
        else:
            said = _("The computer would choose “{move}”. Your chance of winning would be {chance}.", **holes)
        counts_draws = self._judge.about["has_draws"] and 0 < rating.chance(move) < 1
        return " ".join([said, _("A tie counts as a share of the win.")]) if counts_draws else said

    def _judged(self, at: int, step: Step) -> _Choice | None:
        sight = self._game.view(step.before, step.after.actor)
        if not self._ranks_moves or len(sight.moves) < 2 or not (rating := self._judge.rated(sight)):
            return None
        return _Choice(at, step.after, rating.best, rating.chance(rating.best) - rating.chance(step.event))

    def verdict(self, step: Step) -> str:
        if not (choice := self._judged(0, step)):
            return ""
        if choice.lost < self._least_slip / 3:
            return _("That is the better move.")
        if not self._has_figures:
            return _("“{move}” is better.", move=self._worded(choice.best))
        points = in_points(100 * choice.lost)
        return _("“{move}” is better, by {points}.", move=self._worded(choice.best), points=points)

    def _slip(self, choice: _Choice) -> Slip:
        at, after, best, lost = choice
        who = self._names[after.actor]
        slip = reviewing.slip_of(at, after.turns, after.actor, who, lost, self._has_figures)
        said = N_("You chose “{move}”, and “{best}” was better."), N_("{Name} chose “{move}”, and “{best}” was better.")
        slip["why"] = about_player(who, *said, move=self._worded(after.event), best=self._worded(best))
        return slip

    def _parts(self, seat: int, chances: Sequence[float], choices: Sequence[_Choice]) -> list[Part]:
        ours, theirs = (sum(each.lost for each in choices if each.after.actor == side) for side in (seat, 1 - seat))
        mine, others = (reviewing.choices_of(self._names[side]) for side in (seat, 1 - seat))
        parts = [
            (_("the deal") if self._judge.hides else _("the start"), chances[0] - 0.5),
            (mine, -ours),
            (others, theirs),
        ]
        if self._judge.about["has_luck"]:
            parts.insert(1, (_("luck"), chances[-1] - chances[0] + ours - theirs))
        return reviewing.parts_of_a_win(parts)

    def review(self, seats: Sequence[str], steps: Sequence[Step]) -> Review:
        # A resignation leaves the state as it was.
        moves = [(at, step) for at, step in enumerate(steps) if step.after is not step.before]
        moves = [(at, step) for at, step in moves if step.after.actor != CHANCE]
        if not moves:
            return {"mistakes": [], "luck": []}
        names, last, judge = self._names, steps[-1].after, self._judge
        in_parts = self._has_figures and len(names) == 2 and self._game.to_act(last) is None
        # The others' choices count only among the parts.
        wanted = [(at, step) for at, step in moves if in_parts or seats[step.after.actor] == "human"]
        choices = [choice for each in wanted[:_MOST_JUDGED] if (choice := self._judged(*each))]
        costly = [each for each in choices if seats[each.after.actor] == "human" and each.lost >= self._least_slip]
        slips = [self._slip(each) for each in reviewing.costliest(costly, lambda each: each.after.turns)]

        starts = [step.before for __, step in moves if step.after.turns > step.before.turns]
        chances, seat = (
            [judge.chances(each.state) for each in (*starts, last)],
            seats.index("human") if "human" in seats else 0,
        )
        titles = reviewing.WITH_EVERY_CARD if judge.hides else reviewing.WITH_NOTHING_HIDDEN
        graph = reviewing.graph_of(names, seat, chances, self._has_figures, 0, titles)
        review: Review = {"mistakes": reviewing.mistakes_in(slips), "luck": [], "graph": graph}
        if self._ranks_moves:
            review["slips"] = slips
        if in_parts:
            review["parts"] = self._parts(seat, [each[seat] for each in chances], choices)
        return review
