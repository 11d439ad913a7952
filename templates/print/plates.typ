// Cards with dice and tags on them, as on the site.
#import "base.typ": *

#let dice-row(dice, size) = stack(dir: ltr, spacing: size / 8, ..dice.map(die => picture(die, width: size)))

// In grey, a die is as dark as the back of a card.
#let haloed(die, width) = box(fill: white, radius: width / 4, outset: width / 24, picture(die, width: width))

#let exhibit(shown, width, small) = box(width: width, height: width * 1.4, {
  picture(shown.card, width: width)
  // They keep to one row at the foot, clear of the card's value.
  let die = width * calc.min(0.42, 1.4 / calc.max(shown.dice.len(), 1))
  if shown.dice != () {
    place(bottom + center, dy: -width / 30, box(width: shown.dice.len() * die, stack(dir: ltr, ..shown.dice.map(each => haloed(each, die)))))
  }
  if shown.guard != none { place(top + right, dx: width / 8, dy: -width / 8, haloed(shown.guard, width * 0.46)) }
})

// A tag goes under its card, where it hides nothing however small the card is. A plain one has no ground.
#let tag(shown, small, plain) = {
  let (ground, figure) = if shown.fate == "falls" { (red, white) } else if shown.fate == "holds" { (ink, white) } else { (gold.lighten(35%), ink) }
  if plain { box(display(size: small, fill: if shown.fate == "falls" { red } else { ink }, shown.result)) } else {
    box(fill: ground, radius: 0.8mm, inset: (x: 0.9mm, y: 0.7mm), display(size: small, fill: figure, shown.result))
  }
}

// Between cards, as a share of their width.
#let gap(row) = if row.first().case == "" { 0.22 } else { 0.9 }

#let exhibits(some, width, small: 7pt, plain: false) = {
  let rows = some.chunks(6).map(row => grid(
    columns: row.len(),
    column-gutter: width * gap(row),
    row-gutter: calc.max(0.9mm, small * 0.3),
    align: center,
    ..if row.first().case != "" { row.map(shown => box(text(size: small, shown.case))) },
    ..row.map(shown => exhibit(shown, width, small)),
    ..if row.any(shown => shown.result != "") { row.map(shown => if shown.result != "" { tag(shown, small, plain) }) },
  ))
  stack(spacing: 2mm, ..rows)
}

#let then(width) = {
  let unit = calc.max(1mm, width / 11)
  pdf.artifact(box(height: width * 1.4, align(horizon, curve(
    stroke: unit * 0.32 + ink,
    curve.move((0mm, 1.2 * unit)), curve.line((3.4 * unit, 1.2 * unit)),
    curve.move((2.2 * unit, 0mm)), curve.line((3.4 * unit, 1.2 * unit)), curve.line((2.2 * unit, 2.4 * unit)),
  ))))
}

// Before, and after if there is one.
#let plate(example, width, ..tags) = grid(
  columns: if example.after == () { 1 } else { 3 },
  column-gutter: width * 0.25,
  exhibits(example.exhibits, width, ..tags),
  ..if example.after != () { (then(width), exhibits(example.after, width, ..tags)) },
)

// As large as the room allows. Its tags keep their size unless they alone would fill it. Worked out, since measuring would double the time taken.
#let plate-within(example, width, height, small: 7pt, plain: false) = {
  let tag-width(shown, small) = calc.max(shown.result.clusters().len() * 0.42, shown.case.clusters().len() * 0.52) * small + if plain { 0mm } else { 1.8mm }
  let across(some, card, small) = if some == () { 0mm } else {
    let row = some.chunks(6).first()
    row.map(shown => calc.max(card, tag-width(shown, small))).sum() + (row.len() - 1) * card * gap(row)
  }
  let all = example.exhibits + example.after
  let lines = (all.any(shown => shown.result != ""), all.any(shown => shown.case != "")).filter(has => has).len()
  let rows = example.exhibits.chunks(6).len()
  let card = ((height - (rows - 1) * 2mm) / rows - lines * (small * 1.05 + if plain { 0mm } else { 1.4mm })) / 1.4
  let arrow(card) = if example.after == () { 0mm } else { card * 0.5 + 3.4 * calc.max(1mm, card / 11) }
  let is-too-wide(card, small) = across(example.exhibits, card, small) + arrow(card) + across(example.after, card, small) > width
  let smallest = calc.max(small * 0.5, 5pt)
  if is-too-wide(4mm, small) {
    while small > smallest and is-too-wide(calc.min(card, small * 1.2), small) { small *= 0.97 }
  }
  while card > 4mm and is-too-wide(card, small) { card *= 0.97 }
  plate(example, card, small: small, plain: plain)
}
