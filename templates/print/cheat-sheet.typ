#import "base.typ": *

#let (game, large) = (data.game, data.large)
#let small = if large { 16pt } else { 8pt }
#show: sheet.with(size: if large { 16pt } else { 10pt }, small: small)
#show heading.where(level: 2): set block(above: 1em, below: 0.6em)

#let part(title, body) = block(above: 1.3em, width: 100%, breakable: false, heading(level: 2, title) + body)
#let numbered(rules) = grid(
  columns: (1.9em, 1fr),
  row-gutter: 0.65em,
  ..rules.map(((number, brief)) => (strong(number), grid.cell(breakable: false, spans(brief)))).flatten(),
)
#let parts = data.sections.map(section => part(section.title, numbered(section.rules)))
#if game.tips != () { parts.push(part("Rules of thumb", steps(game.tips))) }

#let two-columns = layout(space => {
  let height(some) = measure(block(width: (space.width - 7mm) / 2, some.join())).height
  let cut = range(1, parts.len()).sorted(key: at => calc.max(height(parts.slice(0, at)), height(parts.slice(at)))).first()
  grid(columns: (1fr, 1fr), column-gutter: 7mm, parts.slice(0, cut).join(), parts.slice(cut).join())
})

#let values = block(breakable: false, part("Card values", grid(
  columns: (1fr,) * if large { 7 } else { data.values.len() },
  row-gutter: 4mm,
  align: center,
  ..data.values.map(((card, value)) => stack(
    spacing: 1.2mm,
    picture(card, width: if large { 16mm } else { 9mm }, alt: "A card worth " + str(value)),
    strong(str(value)),
  )),
)))

#let tables = if large or data.tables.len() == 1 { data.tables.map(titled-table).join(v(1em)) } else {
  let widths = data.tables.map(shown => shown.panels.first().columns.len() + 2)
  set text(size: if widths.sum() > 14 { 8pt } else { 9pt })
  grid(columns: widths.map(width => width * 1fr), column-gutter: 7mm, align: bottom, ..data.tables.map(titled-table))
}

#let body = {
  masthead(game.title, game.needs, size: if large { 28pt } else { 22pt })
  if game.changes != () { block(text(size: small)[*House rules.* #game.changes.join("; ").]) }
  if large { parts.join() } else { two-columns }
  if data.values != () { block(above: 1.3em, values) }
  block(above: 1.4em, tables)
  text(size: small, emph(game.credit))
}
#if large { body } else {
  fit("the cheat sheet", paper-width - 26mm, paper-height - 30mm, body, sizes: (14pt, 12pt, 11pt, 10pt, 9.5pt, 9pt, 8pt))
}
