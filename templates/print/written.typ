// A designer's text: paragraphs, lists, tables and the rest.
#import "tables.typ": *

#let aside(source, body) = {
  let side = if is-rtl(source) { "right" } else { "left" }
  block(width: 100%, inset: ((side): 2.5mm, y: 0.6mm), stroke: ((side): 1pt + luma(150)), in-its-direction(source, body))
}

#let run-in(title) = strong(if title.ends-with(regex("[.?!:؟。！？।]\u{2069}?")) { title } else { title + "." })

#let smallest = 0.55

#let written-table(source, cite) = layout(space => {
  let cells = source.rows.map(row => row.map(cell => spans(cell, cite: cite)))
  let (columns, margins) = (range(source.align.len()), 0.9em.to-absolute())
  let wanted = columns.map(at => calc.max(..cells.map(row => measure(row.at(at)).width), 1em.to-absolute()) + margins)
  let (widths, scale) = (wanted, 1)
  if wanted.sum() > space.width {
    // Each column first gets room for its longest word, in smaller type if need be. They share the rest.
    let least = columns.map(at => {
      let words = source.rows.map(row => row.at(at).map(part => part.text.split())).flatten()
      let longest = words.sorted(key: word => -word.len()).slice(0, calc.min(3, words.len()))
      calc.min(wanted.at(at), calc.max(1em.to-absolute(), ..longest.map(word => measure(strong(word)).width)) + margins)
    })
    scale = calc.min(1, space.width / least.sum())
    let shares = wanted.zip(least).map(((want, need)) => calc.sqrt((want - need) / 1pt) + 0.01)
    let spare = space.width - least.sum() * scale
    widths = least.zip(shares).map(((need, share)) => need * scale + spare * share / shares.sum())
  }
  set text(size: 1em * calc.max(scale, smallest))
  let made = table(
    columns: widths,
    align: source.align.map(side => (left: start, center: center, right: right).at(side)),
    inset: (x: 0.35em, y: 0.45em),
    stroke: (_, row) => (bottom: if row == 0 { 0.8pt + ink } else { faint }),
    table.header(..cells.first().map(strong)),
    ..cells.slice(1).flatten(),
  )
  if scale >= smallest { made } else {
    let letters = calc.max(2, int(space.width / columns.len() / (0.7 * smallest * 1em.to-absolute())))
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
    if nested { spans(each.spans, cite: cite) } else { in-its-direction(each.spans, spans(each.spans, cite: cite)) }
    parbreak()
  } else if each.kind == "heading" {
    block(sticky: true, width: 100%, above: 1em, below: 0.6em, in-its-direction(each.spans, display(size: 1.1em, spans(each.spans, cite: cite))))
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
    in-its-direction(each, if each.start == none { list(spacing: 0.6em, marker: text(fill: red)[•], ..items) } else { enum(spacing: 0.6em, start: each.start, ..items) })
  } else if each.kind == "table" {
    in-its-direction(each, block(written-table(each, cite)))
  } else {
    let shown = odds.find(table => table.id == each.id)
    let is-short = shown.panels.len() == 1 and shown.panels.first().rows.len() <= 20
    block(above: 1.2em, width: 100%, breakable: not is-short, text(dir: ltr, size: 0.9em, titled-table(edition, shown, minor: true) + in-its-direction(shown.reading, shown.reading)))
  }
}
