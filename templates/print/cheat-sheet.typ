#import "base.typ": *

#let (game, large) = (data.game, data.large)
#let crowded = data.values != ()
#let size = if large { 16pt } else if crowded { 9pt } else { 11.5pt }
#let small = if large { 16pt } else { 8pt }
#show: sheet.with(size: size, small: small)
#show heading.where(level: 2): set text(size: size * 1.2)
#show heading.where(level: 2): set block(above: 1.1em, below: 0.6em)

#masthead(game.title, game.needs, size: if large { 28pt } else { 22pt })
#if game.changes != () { block(text(size: small)[*House rules.* #game.changes.join("; ").]) }

#let section(part) = block(breakable: large, width: 100%, {
  heading(level: 2, part.title)
  grid(columns: (1.9em, 1fr), row-gutter: 0.65em, ..part.rules.map(((number, brief)) => (strong(number), grid.cell(breakable: false, spans(brief)))).flatten())
})
#let parts = data.sections.map(section)
#if game.tips != () { parts.push({ heading(level: 2)[Rules of thumb]; steps(game.tips) }) }

#if large { parts.join() } else {
  let half = calc.quo(parts.len(), 2)
  grid(columns: (1fr, 1fr), column-gutter: 7mm, parts.slice(0, half).join(), parts.slice(half).join())
}

#if data.values != () {
  block(breakable: false, {
    heading(level: 2)[Card values]
    grid(
      columns: (1fr,) * if large { 7 } else { data.values.len() },
      row-gutter: 4mm,
      align: center,
      ..data.values.map(((card, value)) => stack(spacing: 1.2mm, picture(card, width: if large { 16mm } else { 8mm }, alt: "A card worth " + str(value)), strong(str(value)))),
    )
  })
}

#block(above: 1.4em, if large or data.tables.len() == 1 { data.tables.map(titled-table).join() } else {
  set text(size: 8pt)
  let widths = data.tables.map(shown => (shown.panels.first().columns.len() + 2) * 1fr)
  grid(columns: widths, column-gutter: 7mm, align: bottom, ..data.tables.map(titled-table))
})
#text(size: small, emph(game.credit))
