#import "base.typ": *

#let pages(data, edition) = sheet(edition, size: 11pt, for (players, rounds) in data.tournaments {
  let seats = range(1, players + 1)
  page({
    masthead(edition, "Round robin for " + str(players))[Game: #box(width: 70mm, stroke: (bottom: hairline)) #h(5mm) Date: #box(width: 35mm, stroke: (bottom: hairline))]
    par[Along your own row, write 1 for a win and 0 for a loss.]
    table(
      columns: (8mm, 1fr) + (12mm,) * players + (15mm, 15mm),
      rows: (auto, 11mm),
      align: center + horizon,
      stroke: hairline,
      table.header([No.], ..("Name", ..seats.map(str), "Wins", "Place").map(display)),
      ..seats.map(seat => (display(size: 14pt, str(seat)), [], ..seats.map(other => table.cell(fill: if other == seat { luma(215) }, [])), [], [])).flatten(),
    )
    subheading(edition, "Pairings")
    par[*The player named first starts.* Where the rules toss a coin, that player has won the toss. #data.sides.join(" ")]
    grid(
      columns: (auto,) + (1fr,) * rounds.first().len(),
      inset: (y: 2.4mm),
      stroke: (x: none, y: faint),
      ..rounds.enumerate().map(((at, pairs)) => (
        pad(right: 6mm, display[ROUND #(at + 1)]),
        ..pairs.map(pair => if pair.len() == 2 [*#pair.first()* against #pair.last()] else [#pair.first() sits out]),
      )).flatten(),
    )
    subheading(edition, "Level on wins?")
    par[Count only the games between the players who are level. If that does not part them, the highest roll of a die does.]
  })
})
