#import "base.typ": *

#show: sheet.with(size: 11pt)
#for (players, rounds) in data.tournaments {
  pagebreak(weak: true)
  masthead("Round robin for " + str(players))[Game: #box(width: 70mm, stroke: (bottom: hairline)) #h(5mm) Date: #box(width: 35mm, stroke: (bottom: hairline))]
  let seats = range(1, players + 1)
  par[Along your own row, write 1 for a win and 0 for a loss.]
  table(
    columns: (8mm, 1fr) + (12mm,) * players + (15mm, 15mm),
    rows: (auto, 12mm),
    align: center + horizon,
    stroke: hairline,
    table.header([], [*Name*], ..seats.map(seat => strong(str(seat))), [*Wins*], [*Place*]),
    ..seats.map(seat => (strong(str(seat)), [], ..seats.map(other => table.cell(fill: if other == seat { luma(215) }, [])), [], [])).flatten(),
  )
  heading(level: 2)[Pairings]
  table(
    columns: (auto,) + (1fr,) * rounds.first().len(),
    inset: (y: 2.6mm),
    stroke: (x: none, y: 0.25pt + luma(150)),
    ..rounds.enumerate().map(((at, pairs)) => (
      pad(right: 6mm)[*Round #(at + 1)*],
      ..pairs.map(pair => if pair.len() == 2 { pair.map(str).join(" against ") } else [#pair.first() sits out]),
    )).flatten(),
  )
}
