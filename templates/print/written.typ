// A designer's text: paragraphs, lists, tables and the rest.
#import "tables.typ": *

#let aside(source, body) = {
  let side = if is-rtl(source) { "right" } else { "left" }
  block(width: 100%, inset: ((side): 2.5mm, y: 0.6mm), stroke: ((side): 1pt + luma(150)), in-its-direction(source, body))
}

#let run-in(title) = strong(if title.ends-with(regex("[.?!:؟。！？।]\u{2069}?")) { title } else { title + "." })

#let smallest = 0.55
// Where a line may break.
#let unspaced = regex("[\\s\\p{Han}\\p{Hiragana}\\p{Katakana}]")

// A table's head is repeated on each page, and what is repeated may hold no link in an accessible PDF.
#let unlinked(part) = if part.kind == "footnote" { (kind: "text", text: part.text, marks: ("sup",)) } else if part.kind == "link" {
  part + (kind: "text", text: by-number(part))
} else if part.kind == "web" { part + (kind: "text") } else { part }

#let written-table(source, cite) = layout(space => {
  let in-head = source.rows.slice(0, source.head_rows).flatten().len()
  let cells = source.rows.flatten().enumerate().map(((at, cell)) => {
    let body = if at < in-head { spans(cell.spans.map(unlinked)) } else { spans(cell.spans, cite: cite) }
    cell + (body: if cell.at("head", default: false) { strong(body) } else { [#body] })
  })
  let (margins, em) = (0.9em.to-absolute(), 1em.to-absolute())
  let columns = range(source.columns).map(at => cells.filter(cell => cell.column == at and "across" not in cell))
  // Measuring is slow, so only the few with most letters are tried.
  let letters(cell) = cell.spans.map(part => part.text.len() + if part.kind == "picture" { part.picture.width / 8 } else { 0 }).sum(default: 0)
  let wanted = columns.map(column => margins + calc.max(em, ..column.sorted(key: letters).rev().slice(0, calc.min(4, column.len())).map(cell => {
    measure(spans(cell.spans.map(part => if stands-alone(part) { part + (picture: part.picture + (alone: false)) } else { part }))).width * 1.06
  })))
  let (widths, scale) = (wanted, 1)
  if wanted.sum() > space.width {
    // Each column first gets room for its longest word, in smaller type if need be. They share the rest.
    let least = columns.zip(wanted).map(((column, want)) => {
      let parts = column.map(cell => cell.spans).flatten()
      let words = parts.filter(part => part.kind != "picture").map(part => part.text.split(unspaced)).flatten()
      let longest = words.sorted(key: word => -word.len()).slice(0, calc.min(3, words.len()))
      let for-pictures = if parts.any(part => part.kind == "picture" and not part.picture.icon) { 4 * em } else { em }
      calc.min(want, calc.max(for-pictures, ..longest.map(word => measure(strong(word)).width)) + margins)
    })
    scale = calc.min(1, space.width / least.sum())
    let shares = wanted.zip(least).map(((want, need)) => calc.sqrt((want - need) / 1pt) + 0.01)
    let spare = space.width - least.sum() * scale
    widths = least.zip(shares).map(((need, share)) => need * scale + spare * share / shares.sum())
  }
  set text(size: 1em * calc.max(scale, smallest))
  let placed = cells.map(cell => table.cell(
    colspan: cell.at("across", default: 1),
    rowspan: cell.at("down", default: 1),
    align: (left: start, center: center, right: right).at(cell.align),
    cell.body,
  ))
  let anchors = cells.slice(0, in-head).map(cell => cell.spans).flatten().filter(part => part.kind == "anchor")
  let made = anchors.map(cite).join() + table(
    columns: widths,
    inset: (x: 0.35em, y: 0.45em),
    stroke: (_, row) => (bottom: if row == source.head_rows - 1 { 0.8pt + ink } else { faint }),
    ..if in-head > 0 { (table.header(..placed.slice(0, in-head)),) },
    ..placed.slice(in-head),
  )
  if scale >= smallest { made } else {
    let letters = calc.max(2, int(space.width / columns.len() / (0.7 * smallest * em)))
    show regex("\\w{" + str(letters) + ",}"): word => word.text.clusters().join(sym.zws)
    made
  }
})

// A diagram in letters is made smaller rather than wrapped.
#let as-typed(lines) = block(width: 100%, inset: 2mm, radius: 1mm, stroke: faint, layout(space => {
  let body = marked(("code",), lines.replace(" ", "\u{a0}\u{200b}"))
  text(size: 1em * calc.clamp(0.99 * space.width / calc.max(measure(body).width, 1pt), smallest, 1), body)
}))

// `odds` are the game's tables. A `nested` paragraph is aligned with its list or its quote.
#let written(blocks, edition, odds: (), cite: by-number, nested: false) = for each in blocks {
  let inner(blocks) = [#written(blocks, edition, odds: odds, cite: cite, nested: true)]
  if each.kind == "paragraph" {
    let words = if nested { spans(each.spans, cite: cite) } else { in-its-direction(each.spans, spans(each.spans, cite: cite)) }
    if each.at("centred", default: false) { align(center, words) } else { words }
    parbreak()
  } else if each.kind == "heading" {
    block(sticky: true, width: 100%, above: 1em, below: 0.6em, cite((kind: "anchor", id: each.at("id", default: ""))) + in-its-direction(each.spans, display(size: 1.1em, spans(each.spans, cite: cite))))
  } else if each.kind == "details" {
    aside(each, block(sticky: true, below: 0.6em, spans(each.spans, cite: cite)) + inner(each.items.first()))
  } else if each.kind == "definition" {
    in-its-direction(each, block(sticky: true, width: 100%, below: 0.55em, spans(each.spans, cite: cite)) + pad(x: 1em, inner(each.items.first())))
  } else if each.kind == "code" {
    in-its-direction("", align(left, as-typed(each.spans.first().text)))
  } else if each.kind == "line" {
    pdf.artifact(line(length: 100%, stroke: faint))
  } else if each.kind == "quote" {
    aside(each, inner(each.items.first()))
  } else if each.kind == "ruling" {
    aside(each, text(size: 0.9em, ours(strong(gettext("Ruling."))) + " " + inner(each.items.first())))
  } else if each.kind == "list" {
    let items = each.items.map(inner)
    in-its-direction(each, if each.start == none { list(spacing: 0.6em, marker: if "tasks" in each { [] } else { text(fill: red)[•] }, ..items) } else {
      enum(spacing: 0.6em, start: each.start, numbering: each.at("numerals", default: "1") + ".", ..items)
    })
  } else if each.kind == "table" {
    let parts = each.rows.flatten().map(cell => cell.spans).flatten()
    let is-short = each.rows.len() <= 8 and parts.len() < 100 and parts.all(part => part.kind != "picture") and parts.map(part => part.text.len()).sum(default: 0) < 600
    in-its-direction(each, block(breakable: not is-short, written-table(each, cite)))
  } else {
    let shown = odds.find(table => table.id == each.id)
    let is-short = shown.panels.len() == 1 and shown.panels.first().rows.len() <= 20
    block(above: 1.2em, width: 100%, breakable: not is-short, cite((kind: "anchor", id: each.anchor)) + text(dir: ltr, size: 0.9em, titled-table(edition, shown, minor: true) + in-its-direction(shown.reading, shown.reading)))
  }
}
