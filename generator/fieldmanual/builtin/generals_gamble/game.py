"""General's Gamble: dice against hidden cards."""

from fieldmanual.games.contract import Game

from . import engine

GAME = Game(
    id="generals-gamble",
    events=engine.EVENTS,
    start=engine.start,
    to_act=engine.to_act,
    chance=engine.chance,
    legal_moves=engine.legal_moves,
    apply=engine.apply,
    view=engine.view,
    winners=engine.winners,
    position=lambda state: [[(card.rank, card.face_up, card.defense) for card in line] for line in state.lines],
)
