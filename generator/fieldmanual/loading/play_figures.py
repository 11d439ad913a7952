"""{{ first_player }} and {{ turns }}, which come from playing the game."""

from collections.abc import Callable
from fractions import Fraction

from fieldmanual.game_code.judges import Pending, Waiting, fitted, task_for
from fieldmanual.game_code.trial import TriedEngine
from fieldmanual.players.fitted import Fitted
from fieldmanual.players.intervals import show_mean, show_share
from fieldmanual.rulebook.markdown.formula_values import Number


class PlayFigures:
    def __init__(self, engine: Callable[[], TriedEngine | None], waiting: Waiting) -> None:
        self._engine, self._waiting = engine, waiting
        self.report: dict[str, str] = {}
        """For the designer, by name: what each figure is."""
        self.awaits_games = False

    def __call__(self, name: str) -> Number | int:
        if not (engine := self._engine()):
            advice = f"Or else add `settings: {{{name}: 3}}` to the front matter."
            raise ValueError(f"{name} comes from playing the game, so it needs a game.py with a GAME. {advice}")
        try:
            return self._first_player(engine) if name == "first_player" else self._turns(engine)
        except Pending:
            self.awaits_games = True
            raise

    def _first_player(self, engine: TriedEngine) -> Number:
        from fieldmanual.game_code.matches import usual_play  # Late: few rulebooks need it.

        design = engine.tried.design
        task = task_for(design, design.usual_players)
        if exact := Fitted.unpacked(*fitted([(engine, task)], self._waiting)).about.get("solved"):
            return Number.of(Fraction(exact["first_player"]), is_chance=True, is_exact=False)
        scores = usual_play(engine, self._waiting)
        if not (share := scores["first_player"]):
            raise ValueError("nobody won any game that the computer played, so there is no such figure.")
        self.report["first_player"] = f"first_player is {show_share(share)}, in {scores['games']:,} simulated games."
        figure = Number.of(Fraction(min(max(round(100 * share["value"]), 1), 99), 100), is_chance=True, is_exact=False)
        figure.places = 0
        return figure

    def _turns(self, engine: TriedEngine) -> int:
        from fieldmanual.game_code.matches import usual_play

        scores = usual_play(engine, self._waiting)
        if scores["unfinished"] or not scores["turns"]:
            raise ValueError(f"{scores['unfinished']:,} of the computer’s games never ended, so there is no average.")
        self.report["turns"] = f"turns is {show_mean(scores['turns'])}, in {scores['games']:,} simulated games."
        return round(scores["turns"]["value"])
