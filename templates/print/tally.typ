#import "base.typ": *

#show: sheet
#masthead("Cards seen")[#data.game.title. Tick a box for each card that you see, your own too. A face-down card is one of the rest.]
#let most = calc.max(..data.tally.map(row => row.last()))
#let games = calc.max(1, calc.quo(20, most))
#let tick = box(width: 4.4mm, height: 4.4mm, radius: 0.6mm, stroke: hairline)
#table(
  columns: (auto, auto) + (1fr,) * games,
  align: center + horizon,
  inset: 1.3mm,
  stroke: (column, row) => (bottom: if row == 0 { 0.8pt + ink } else { 0.25pt + luma(150) }, left: if column > 1 { 0.25pt + luma(150) }),
  table.header([*Card*], [*Value*], ..range(1, games + 1).map(game => [*Game #game*])),
  ..data.tally.map(((card, value, copies)) => (
    picture(card, height: 11mm, alt: "A card worth " + str(value)),
    strong(str(value)),
    ..(stack(dir: ltr, spacing: 1.2mm, ..(tick,) * copies),) * games,
  )).flatten(),
)
