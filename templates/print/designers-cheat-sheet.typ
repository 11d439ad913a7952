// The cheat sheet of a designer's game. It has the whole rules, or the designer's summary of them.
#import "written.typ": *

#let sizes = (13pt, 12pt, 11pt, 10pt, 9pt, 8.5pt)
#let gutter = 7mm

#let entry(each, edition, number-width) = if each.kind == "rule" {
  block(spacing: 0.7em, in-its-direction(each.title, grid(
    columns: (number-width, 1fr),
    display(fill: red, each.number),
    [#run-in(each.title) #written(each.blocks, edition)],
  )))
} else {
  if each.kind == "section" { section-heading(edition, each) }
  written(each.blocks, edition)
}

// Cut where the two come out most nearly level, and never just after a section's heading.
// It is measured at the smallest size alone, since measuring is slow.
#let two-columns(items, may-cut, width, leftward) = {
  let heights = items.map(item => measure(block(width: (width - gutter) / 2, text(size: sizes.last(), item))).height + sizes.last())
  let (whole, above, best) = (heights.sum(default: 0pt), 0pt, (cut: items.len(), height: 1e6pt))
  for (at, height) in heights.enumerate() {
    above += height
    let taller = calc.max(above, whole - above)
    if may-cut.at(at) and taller < best.height { best = (cut: at + 1, height: taller) }
  }
  if best.cut == items.len() { items.join() } else {
    let columns = ([#items.slice(0, best.cut).join()], [#items.slice(best.cut).join()])
    grid(columns: (1fr, 1fr), column-gutter: gutter, ..if leftward { columns.rev() } else { columns })
  }
}

#let pages(data, edition) = {
  let (game, large) = (data.game, data.large)
  let (width, height) = (paper-width - 26mm, paper-height - 30mm)
  let small = if large { 16pt } else { 8pt }
  show: sheet.with(edition, size: if large { 16pt } else { 10pt }, small: small)

  let notes = for (number, note) in data.every_note { club-note(note, number: number) }
  let tables = data.tables.map(shown => block(above: 1.3em, titled-table(edition, shown, pad: 0.3em) + in-its-direction(shown.reading, shown.reading)))
  let (minute, entries, note, wide) = data.text
  let number-width = calc.max(1.7, ..entries.map(each => 0.5 * each.number.len())) * 1em
  let rules = entries.map(each => [#entry(each, edition, number-width)])
  let head = {
    let about = (game.needs, game.tagline).find(line => line != "")
    masthead(edition, game.title, about, size: if game.title.len() > 40 { 18pt } else if large { 32pt } else { 26pt }, small: small)
    if data.notes_fit { notes } else { block(strong(data.notes_note)) }
    if minute != () { block(above: 1em, steps(minute, gap: 0.5em)) }
  }
  let foot(..lines) = block(above: 1.2em, text(size: small, lines.pos().filter(line => line != "").join(" ")))

  if large { return head + rules.join() + tables.join() + foot(note, game.credit) }

  let body(with-tables) = {
    head
    let items = rules + if with-tables { tables.map(table => text(size: 0.9em, table)) } else { () }
    let may-cut = entries.map(each => each.kind != "section" or each.blocks != ()) + (true,) * tables.len()
    block(above: 1.2em, if wide { items.join() } else { two-columns(items, may-cut, width, is-rtl(entries.map(each => each.title))) })
    let elsewhere = if with-tables or tables == () { "" } else if data.one_page { gettext("The full cheat sheet and the rulebook have the tables of odds.") } else { gettext("The tables of odds follow.") }
    foot(note, elsewhere, game.credit)
  }
  // The rules come before the tables.
  context {
    let (made, needed, with-tables) = (none, 0pt, false)
    for try in if data.small_tables { (true, false) } else { (false,) } {
      (made, with-tables) = (body(try), try)
      needed = measure(block(width: width, text(size: sizes.last(), made))).height
      if needed <= height { break }
    }
    // Text takes room by the square of its size, so larger sizes need not be tried.
    let largest = calc.max(sizes.last() * calc.sqrt(height / needed) + 0.6pt, sizes.last())
    if needed > height { text(size: sizes.last(), made) } else { fit("the cheat sheet", width, height, made, sizes: sizes.filter(size => size <= largest)) }
    if not data.one_page and not with-tables and tables != () { pagebreak() + text(size: 9pt, tables.join()) }
  }
  if not data.notes_fit and not data.one_page { pagebreak() + subheading(edition, gettext("Club notes")) + notes }
}
