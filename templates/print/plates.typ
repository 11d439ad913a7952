// Cards with dice and tags on them, as on the site.
#import "base.typ": *

#let dice-row(dice, size) = stack(dir: ltr, spacing: size / 8, ..dice.map(die => picture(die, width: size)))

// In grey, a die is as dark as the back of a card.
#let haloed(die, width) = box(fill: white, radius: width / 4, outset: width / 24, picture(die, width: width))

#let exhibit(shown, width, small) = box(width: width, height: width * 1.4, {
  picture(shown.card, width: width)
  let die = width * if shown.dice.len() > 3 { 0.33 } else { 0.42 }
  for (row, dice) in shown.dice.chunks(3).enumerate() {
    place(bottom + center, dy: -row * die - width / 30, box(width: 3 * die, align(center, stack(dir: ltr, ..dice.map(each => haloed(each, die))))))
  }
  if shown.guard != none { place(top + right, dx: width / 8, dy: -width / 8, haloed(shown.guard, width * 0.46)) }
})

// A tag goes under its card, where it hides nothing however small the card is.
#let tag(shown, small) = {
  let (ground, figure) = if shown.fate == "falls" { (red, white) } else if shown.fate == "holds" { (ink, white) } else { (gold.lighten(35%), ink) }
  box(fill: ground, radius: 0.8mm, inset: (x: 0.9mm, y: 0.7mm), display(size: small, fill: figure, shown.result))
}

#let exhibits(some, width, small: 7pt) = {
  let rows = some.chunks(6).map(row => grid(
    columns: row.len(),
    column-gutter: width * 0.22,
    row-gutter: 0.9mm,
    align: center,
    ..row.map(shown => exhibit(shown, width, small)),
    ..if row.any(shown => shown.result != "") { row.map(shown => if shown.result != "" { tag(shown, small) }) },
  ))
  stack(spacing: 2mm, ..rows)
}

#let then(width) = pdf.artifact(box(height: width * 1.4, align(horizon, curve(
  stroke: 0.9pt + ink,
  curve.move((0mm, 1.2mm)), curve.line((3.4mm, 1.2mm)),
  curve.move((2.2mm, 0mm)), curve.line((3.4mm, 1.2mm)), curve.line((2.2mm, 2.4mm)),
))))

// Before, and after if there is one.
#let plate(example, width, small: 7pt) = grid(
  columns: if example.after == () { 1 } else { 3 },
  column-gutter: width * 0.25,
  exhibits(example.exhibits, width, small: small),
  ..if example.after != () { (then(width), exhibits(example.after, width, small: small)) },
)
