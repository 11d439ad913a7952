#import "cards.typ": *

#let (gamble, veterans) = (data.gamble, data.veterans)
#let roomy(lines) = steps(lines, gap: 1em)
#let odds-face(shown, note) = titled-face(gamble.title, shown.title, sizes: (if shown.panels.first().columns.len() > 3 { 7pt } else { 9pt },), {
  let rows = shown.panels.first().rows.len() + 1
  context odds-table(shown, pad: calc.min((61.5mm / rows - 0.67 * text.size) / 2, 1.4mm))
  block(above: 1.3mm, text(size: 7pt, emph(note)))
})

#let turn = titled-face(gamble.title, "The turn", {
  steps(gamble.card, gap: 0.8em)
  block(above: 2.5mm, below: 1.5mm, table(
    columns: (1fr,) * data.values.len(),
    align: center,
    inset: (x: 0pt, y: 1.2mm),
    stroke: hairline,
    ..data.values.map(((name, _)) => text(size: 8pt, name)),
    ..data.values.map(((_, value)) => text(size: 11pt, strong(str(value)))),
  ))
  text(size: 8pt)[Other cards are worth their number.]
})

#let most-changes = 5
#let this-table = titled-face(gamble.title, "At this table", {
  block(strong(club-title))
  if edition.changes == () [No house rules.]
  for change in edition.changes.slice(0, calc.min(most-changes, edition.changes.len())) { block(spacing: 0.6em, change) }
  if edition.changes.len() > most-changes [The table sign lists the other changes.]
  parbreak()
  [Odds allow for ties. A ? is a face-down card, with no card seen.]
  align(center, qr(22mm))
})

#let (before, face-down, defense) = data.tables
#let one-set = (
  (turn, odds-face(before, "Chance to remove, by dice on the card.")),
  (odds-face(face-down, "By its defense die, with no card seen."), odds-face(defense, "Chance before the roll.")),
  (titled-face(gamble.title, "Rules of thumb", roomy(gamble.tips)), this-table),
  (titled-face(veterans.title, "Sequence of play", roomy(veterans.card)), titled-face(veterans.title, "Tips", roomy(veterans.tips))),
)
#card-sheets(one-set * 2)
