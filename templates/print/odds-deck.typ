#import "cards.typ": *

#let corner(card) = stack(
  spacing: 0.6mm,
  picture(card.rank, width: 9mm, alt: card.name),
  box(width: 9mm, align(center, picture(card.suit, width: 6.5mm, alt: "Suit"))),
)

#let figures(heading, pairs, across, size) = if pairs != () {
  block(above: 3.6mm, below: 1.2mm, text(size: 8pt, smallcaps(heading)))
  for row in pairs.chunks(across) {
    block(spacing: 0.8mm, table(
      columns: (1fr,) * row.len(),
      align: center,
      inset: (x: 0pt, y: 1mm),
      stroke: none,
      table.hline(stroke: hairline),
      ..row.map(((label, _)) => text(size: 8pt, label)),
      ..row.map(((_, chance)) => text(size: size, weight: "bold", chance)),
    ))
  }
}

#let front(card) = block(width: card-width, height: card-height, {
  place(top + left, dx: 3.5mm, dy: 4mm, corner(card))
  place(bottom + right, dx: -3.5mm, dy: -4mm, rotate(180deg, corner(card)))
  face(card.name, foot: box(width: 100%, align(left, edition.label)), align(center, pad(x: 9mm, {
    block(above: 0pt, below: 2.5mm, inset: (top: 5mm), text(size: 9pt, smallcaps(card.name)))
    block(below: 1.5mm, text(size: if card.dice.len() > 3 { 28pt } else { 48pt }, weight: "bold", str(card.value)))
    figures("Falls to", card.dice, 3, 10.5pt)
    figures("Defended, all dice", card.defended, 3, 9.5pt)
  })))
})

// Solid to the edge, so that drift does not show; busy inside, so that a face does not show through.
#let chevrons = tiling(size: (5mm, 2.5mm), curve(
  stroke: 0.5mm + rgb("#9aa57c"),
  curve.move((0mm, 2mm)), curve.line((2.5mm, 0.5mm)), curve.line((5mm, 2mm)),
))
#let back = block(width: card-width, height: card-height, {
  place(center + horizon, box(width: 50mm, height: 75mm, radius: 2mm, fill: chevrons, stroke: 0.8pt + white))
  place(center + horizon, box(fill: olive, stroke: 0.8pt + white, radius: 1.5mm, inset: 3mm, {
    text(size: 10pt, fill: white, weight: "bold", smallcaps[General’s Gamble])
    if edition.qr != none { block(above: 2mm, qr(22mm)) }
  }))
})

#card-sheets(data.faces.map(card => (front(card), back)), ground: olive)
