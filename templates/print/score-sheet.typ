#import "base.typ": *

#let pages(data, edition) = sheet(edition, size: 11pt, for (players, rounds) in data.tournaments {
  let seats = range(1, players + 1)
  page({
    let blank(label, width) = gettext("{label}: {text}", label: label, text: box(width: width, stroke: (bottom: hairline)))
    let blanks = blank(pgettext("which of the games", "Game"), 70mm) + h(5mm) + blank(gettext("Date"), 35mm)
    masthead(edition, gettext("Round robin for {players}", players: players), blanks)
    par(gettext("Along your own row, write 1 for a win and 0 for a loss."))
    let head(words, width) = squeezed(display(words), width - 3.6mm)
    table(
      columns: (8mm, 1fr) + (12mm,) * players + (15mm, 15mm),
      rows: (auto, 11mm),
      align: center + horizon,
      stroke: hairline,
      table.header(
        squeezed(pgettext("score sheet: number", "No."), 6mm),
        ..(gettext("Name"), ..seats.map(str)).map(display),
        head(pgettext("score sheet", "Wins"), 15mm),
        head(pgettext("score sheet", "Place"), 15mm),
      ),
      ..seats.map(seat => (display(size: 14pt, str(seat)), [], ..seats.map(other => table.cell(fill: if other == seat { luma(215) }, [])), [], [])).flatten(),
    )
    subheading(edition, gettext("Pairings"))
    par[#gettext("**The player named first starts.** Where the rules toss a coin, that player has won the toss.") #data.sides.join(" ")]
    grid(
      columns: (auto,) + (1fr,) * rounds.first().len(),
      inset: (y: 2.4mm),
      stroke: (x: none, y: faint),
      ..rounds.enumerate().map(((at, pairs)) => (
        pad(right: 6mm, display(upper(gettext("Round {number}", number: at + 1)))),
        ..pairs.map(pair => if pair.len() == 2 { gettext("**{first}** against {second}", first: pair.first(), second: pair.last()) } else { gettext("{number} sits out", number: pair.first()) }),
      )).flatten(),
    )
    subheading(edition, gettext("If players have the same number of wins"))
    par(gettext("Count only the games between the players who are level. If that does not part them, the highest roll of a die does."))
  })
})
