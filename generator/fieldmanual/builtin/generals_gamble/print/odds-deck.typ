#import "cards.typ": *
#import "tables.typ": shade

#let corner(card) = stack(
  spacing: 0.4mm,
  picture(card.rank, width: 9mm),
  box(width: 9mm, align(center, picture(card.suit, width: 6mm))),
)

#let figures(edition, title, pairs, size) = if pairs != () {
  let across = if pairs.len() > 12 { 5 } else if pairs.len() > 6 or pairs.len() == 4 { 4 } else { 3 }
  block(above: 2.4mm, below: 1.2mm, squeezed(eyebrow(title), 37mm))
  for row in pairs.chunks(across) {
    block(spacing: 0.5mm, grid(
      columns: (1fr,) * across,
      align: center + horizon,
      inset: (y: 0.7mm),
      column-gutter: 0.5mm,
      ..row.map(each => display(size: calc.max(size * 0.65, 7pt), each.label)),
      ..row.map(each => grid.cell(fill: shade(edition, each.shade), display(size: size, each.text))),
    ))
  }
}

#let front(edition, card) = block(width: card-width, height: card-height, {
  let crowded = card.dice.len() > 3 or card.defended.len() > 8
  place(top + left, dx: 3.5mm, dy: 4mm, corner(card))
  place(bottom + right, dx: -3.5mm, dy: -4mm, rotate(180deg, corner(card)))
  place(bottom + left, dx: margin-x, dy: -margin-y - 1mm, house-mark(edition))
  place(top + center, dy: 5mm, fitted("the card " + card.name, 37mm, 75mm, align(center, {
    if crowded { display(size: 14pt, gettext("{label}: {text}", label: card.name, text: card.value)) } else { picture(card.face, height: 31mm) }
    figures(edition, pgettext("above a narrow column of a card", "% to fall"), card.dice, if crowded { 8pt } else { 13pt })
    figures(edition, pgettext("above a narrow column of a card", "Defended, all dice"), card.defended, if crowded { 7pt } else { 11pt })
  })))
})

// Solid to the edge, so that drift does not show; busy inside, so that a face does not show through.
#let chevrons = tiling(size: (5mm, 2.5mm), curve(
  stroke: 0.5mm + rgb("#76855a"),
  curve.move((0mm, 2mm)), curve.line((2.5mm, 0.5mm)), curve.line((5mm, 2mm)),
))
#let back(title, edition) = block(width: card-width, height: card-height, {
  place(center + horizon, box(width: 50mm, height: 75mm, radius: 2mm, fill: chevrons, stroke: 1.2pt + white))
  place(center + horizon, box(fill: olive, stroke: 1.2pt + white, radius: 1.5mm, inset: 3mm, {
    set par(leading: 0.3em)
    let words = upper(title).split()
    let lines = words.chunks(calc.ceil(words.len() / 2)).map(line => line.join(" "))
    squeezed(display(size: 19pt, fill: white, lines.join(linebreak())), 40mm)
    if edition.qr != none { block(above: 2mm, qr(edition, 22mm)) }
  }))
})

#let pages(data, edition) = {
  let back = back(data.title, edition)
  card-sheets(edition, data.layout, data.faces.map(card => (front(edition, card), back)), ground: olive)
}
