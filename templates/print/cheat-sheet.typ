#import "plates.typ": *
#import "tables.typ": *

#let pages(data, edition) = {
  let (game, large) = (data.game, data.large)
  let small = if large { 16pt } else { 7.5pt }
  show: sheet.with(edition, size: if large { 16pt } else { 10pt }, small: if large { 16pt } else { 8pt })

  let part(title, body) = block(above: 1.1em, width: 100%, breakable: large, subheading(edition, title) + body)
  let rule-list(rules) = grid(
    columns: (1.6em, 1fr),
    row-gutter: 0.55em,
    ..rules.map(((number, brief, notes)) => (display(fill: red, number), grid.cell(breakable: notes != (), spans(brief) + notes.map(club-note).join()))).flatten(),
  )
  let parts = data.sections.map(section => part(section.title, rule-list(section.rules)))
  if game.tips != () { parts.push(part("Rules of thumb", for tip in game.tips { block(spacing: 0.55em, spans(tip)) })) }

  let columns-of(count) = layout(space => {
    let height(some) = measure(block(width: (space.width - 6mm * (count - 1)) / count, some.join())).height
    let last = parts.len()
    let cuts = if count == 2 { range(1, last).map(at => (0, at, last)) } else {
      range(1, last).map(first => range(first + 1, last).map(second => (0, first, second, last))).join()
    }
    let split(at) = at.windows(2).map(((from, to)) => parts.slice(from, to))
    let best = cuts.sorted(key: at => calc.max(..split(at).map(height))).first()
    grid(columns: (1fr,) * count, column-gutter: 6mm, ..split(best).map(some => some.join()))
  })

  let pictured(row) = stack(spacing: 2mm, plate(row.example, if large { 15mm } else if data.pictures.len() < 3 { 16mm } else { 8.4mm }, small: small), spans(row.words))
  let pictures = if data.pictures == () { none } else if large {
    for row in data.pictures { block(breakable: false, spacing: 1em, pictured(row)) }
  } else {
    let weights = data.pictures.map(row => calc.max(row.example.exhibits.len() + row.example.after.len(), 3) * 1fr)
    block(above: 4mm, grid(columns: weights, column-gutter: 6mm, ..data.pictures.map(pictured)))
  }

  let (strips, grids) = (data.strips.map(titled-table.with(edition)), data.tables.map(titled-table.with(edition, pad: 0.3em)))
  let tables = if large or not data.tables_fit { (grids + strips).join() } else {
    let widths = data.tables.map(shown => (shown.panels.first().columns.len() + 1.5) * 1fr)
    set text(size: if data.tables.len() > 1 { 8pt } else { 1em })
    block(above: 4mm, grid(columns: widths, column-gutter: 6mm, ..grids))
    strips.join()
  }

  let notes = for (number, note) in data.notes { club-note(note, label: if number == "" { "Club note." } else { "Club note on rule " + number + "." }) }

  let body = {
    masthead(edition, game.title, game.needs, size: if large { 32pt } else { 26pt }, small: if large { 16pt } else { 8pt })
    if game.changes != () { block(text(size: small)[*House rules.* #game.changes.join(". ").]) }
    if data.notes_fit { notes } else { block(strong(data.notes_note)) }
    pictures
    if large or parts.len() < 2 { parts.join() } else { block(above: 4mm, columns-of(if parts.len() > 4 { 3 } else { 2 })) }
    if large or data.tables_fit { tables } else { block(strong(data.tables_note)) }
    block(text(size: small, game.credit))
  }
  if large { body } else {
    page(fit("the cheat sheet", paper-width - 26mm, paper-height - 30mm, body, sizes: (14pt, 12pt, 11pt, 10pt, 9.5pt, 9pt, 8.5pt, 8pt, 7.5pt, 7pt)))
    if not data.tables_fit and not data.one_page { page(text(size: 9pt, tables)) }
    if not data.notes_fit and not data.one_page { page(subheading(edition, "Club notes") + notes) }
  }
}
