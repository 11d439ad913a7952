// What every piece shares. All text arrives in data.json as strings, which Typst never reads as markup.
#let data = json("data.json")
#let edition = data.edition
#let (paper-width, paper-height) = if data.paper == "a4" { (210mm, 297mm) } else { (215.9mm, 279.4mm) }
#let (ink, accent, olive) = (rgb("#22251f"), rgb("#9a2b1c"), rgb("#46512f"))
#let hairline = 0.4pt + ink

#let picture(svg, ..options) = image(bytes(svg), format: "svg", ..options)
#let fan(cards, width) = stack(dir: ltr, spacing: width / 12, ..cards.enumerate().map(((at, card)) => {
  let step = at - (cards.len() - 1) / 2
  move(dy: step * step * width / 15, rotate(step * 7deg, picture(card, width: width, alt: "A playing card")))
}))
#let qr(size) = if edition.qr != none {
  link(edition.address, picture(edition.qr, width: size, alt: "QR code for the odds page"))
}

// A title may be one long word, which must break rather than run off the page.
#let club-title = {
  show regex("\S{14,}"): word => word.text.clusters().map(box).join()
  edition.title
}

#let spans(parts, cite: part => "rule " + part.number) = for part in parts {
  if part.kind == "strong" { strong(part.text) } else if part.kind == "link" { cite(part) } else { part.text }
}

#let piece(size: 10pt, body) = {
  set document(title: edition.title + ": " + data.name, keywords: (edition.label,), date: none)
  set text(font: "Libertinus Serif", lang: "en", size: size, fill: ink, number-type: "lining", number-width: "tabular")
  set text(hyphenate: false, ligatures: false)
  set par(leading: 0.55em, spacing: 0.8em)
  show heading: set text(fill: accent)
  body
}

// Typst lets content spill without a word, so every box of fixed size is measured.
// The body is set in the first of `sizes` that fits.
#let fit(what, width, height, body, sizes: (1em,)) = context {
  let (needed, size) = (0pt, none)
  for each in sizes {
    size = each
    needed = measure(block(width: width, text(size: size, body))).height
    if needed <= height { break }
  }
  assert(needed <= height, message: what + " overflows its space by " + str(calc.ceil((needed - height).mm())) + " mm.")
  block(width: width, height: height, text(size: size, body))
}

#let sheet(landscape: false, margin: 13mm, size: 10pt, small: 8pt, body) = {
  show: piece.with(size: size)
  let footer = text(size: small, edition.label + " · Field Manual")
  set page(
    width: if landscape { paper-height } else { paper-width },
    height: if landscape { paper-width } else { paper-height },
    margin: (rest: margin, bottom: 10mm + 2 * small),
    footer: footer,
    footer-descent: small,
  )
  body
}

#let masthead(title, subtitle, size: 24pt) = block(below: 1em, width: 100%, stroke: (bottom: 1.2pt + accent), inset: (bottom: 2.5mm), grid(
  columns: (1fr, auto),
  align: bottom,
  column-gutter: 4mm,
  {
    block(below: 0.7em, smallcaps(club-title))
    show heading: set text(size: size, fill: ink)
    heading(title)
    if subtitle != none { block(above: 0.9em, subtitle) }
  },
  qr(22mm),
))

#let odds-table(shown, pad: 0.32em) = layout(space => {
  let panel = shown.panels.first()
  // Figures share a box as wide as their column's widest, so that they line up on the right under a centred head.
  let widths = range(panel.columns.len()).map(at => calc.max(..panel.rows.map(row => measure([#row.cells.at(at).text]).width)))
  let figure-cell((cell, width)) = table.cell(fill: luma(255 - 7 * cell.shade), box(width: width + 0.01pt, align(right, cell.text)))
  let cells = panel.rows.map(row => (strong(row.label), ..row.cells.zip(widths).map(figure-cell)))
  let made(columns) = table(
    columns: columns,
    align: (column, _) => if column == 0 { left } else if panel.columns.len() > 3 { right } else { center },
    inset: (x: 0.2em, y: pad),
    stroke: (_, row) => (bottom: if row == 0 { 0.8pt + ink } else { 0.25pt + luma(150) }),
    table.header(strong(shown.corner), ..panel.columns.map(strong)),
    ..cells.flatten(),
  )
  let widest = calc.max(..(panel.columns.map(strong) + panel.rows.map(row => row.cells.map(cell => [#cell.text])).flatten()).map(it => measure(it).width))
  let label = calc.max(..(panel.rows.map(row => row.label) + (shown.corner,)).map(it => measure(strong(it)).width))
  let needed = label + panel.columns.len() * (widest + 0.4 * text.size) + 0.4 * text.size
  assert(needed <= space.width, message: "the table " + shown.title + " overflows its width.")
  made((auto,) + (1fr,) * panel.columns.len())
})

#let titled-table(shown) = block(breakable: false, width: 100%, {
  heading(level: 2, outlined: false, bookmarked: false, shown.title)
  block(below: 0.6em, emph(shown.reading))
  odds-table(shown)
})

#let steps(lines, gap: 0.65em) = for line in lines { block(above: 0pt, below: gap, spans(line)) }
