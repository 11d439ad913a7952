// The rules in the order of play, each part beside its picture, and then the few odds that matter.
#import "plates.typ": *
#import "tables.typ": *

#let gutter = 7mm

#let pages(data, edition) = {
  let (game, large) = (data.game, data.large)
  let (width, height) = (paper-width - 26mm, paper-height - 30mm)
  let small = if large { 16pt } else { 9pt }
  show: sheet.with(edition, size: if large { 16pt } else { 10pt }, small: if large { 16pt } else { 8pt })

  let part(title, lines) = {
    block(spacing: 0pt, subheading(edition, title))
    let items = lines.map(((brief, notes)) => [#spans(brief)#notes.map(club-note).join()])
    block(above: 0.62em, below: 0pt, list(spacing: 0.62em, body-indent: 0.4em, marker: text(fill: red)[•], ..items))
  }
  let words(section) = part(section.title, section.rules.map(((_, brief, notes)) => (brief, notes)))
  let (pictured, rest) = (data.sections.filter(each => each.picture != none), data.sections.filter(each => each.picture == none).map(words))
  if game.tips != () { rest.push(part(gettext("Tips"), game.tips.map(tip => (tip, ())))) }
  let ruled(body) = block(width: 100%, spacing: 0pt, breakable: false, inset: (y: 0.75em), stroke: (bottom: faint), body)
  let rows = pictured.map(section => ruled(if large {
    words(section)
    block(above: 4mm, width: 100%, align(center, plate-within(section.picture, width, 34mm, small: small)))
  } else {
    grid(columns: (1fr, 62mm), column-gutter: gutter, words(section), align(center + horizon, plate-within(section.picture, 62mm, 22mm, small: small)))
  }))

  // Cut where the two columns come out most nearly level.
  let two-columns(parts) = context {
    let heights = parts.map(each => measure(block(width: (width - gutter) / 2, each)).height + 0.9em.to-absolute())
    let cut = range(1, parts.len() + 1).sorted(key: at => calc.max(heights.slice(0, at).sum(), heights.slice(at).sum(default: 0pt))).first()
    let column(some) = stack(spacing: 1em, ..some.map(block))
    ruled(grid(columns: (1fr, 1fr), column-gutter: gutter, column(parts.slice(0, cut)), column(parts.slice(cut))))
  }

  let table-of(shown) = block(above: 0.9em, below: 0pt, breakable: not data.tables_fit, titled-table(edition, shown, pad: 0.3em, read: true))
  let tables = if large and data.tables_fit and data.tables.len() == 2 {
    block(above: 1em, breakable: false, grid(columns: (4fr, 3fr), column-gutter: gutter, ..data.tables.map(table-of)))
  } else { data.tables.map(table-of).join() }
  let notes = for (number, note) in data.notes { club-note(note, number: number) }

  let body = {
    block(below: 0pt, masthead(edition, game.title, game.needs, size: if large { 32pt } else { 26pt }, small: if large { 16pt } else { 8pt }))
    if game.changes != () and edition.variant == "" { block(above: 0.7em, below: 0pt, text(size: if large { 1em } else { 0.9em })[*#gettext("House rules.")* #game.changes.join(". ").]) }
    if data.notes_fit { notes } else { block(above: 0.7em, strong(data.notes_note)) }
    rows.join()
    if large or rest.len() < 2 { rest.map(ruled).join() } else { two-columns(rest) }
    if large or data.tables_fit { tables } else { block(above: 0.7em, strong(data.tables_note)) }
    if game.credit != "" { block(above: 1em, text(size: small, game.credit)) }
  }
  if large { body } else {
    page(fitted("the cheat sheet", width, height, body, sizes: data.sizes.map(size => size * 1pt)))
    if not data.tables_fit and not data.one_page { page(text(size: 9pt, tables)) }
    if not data.notes_fit and not data.one_page { page(subheading(edition, gettext("Club notes")) + notes) }
  }
}
