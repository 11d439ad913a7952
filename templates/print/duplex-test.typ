#import "cards.typ": *

#let targets = ((0.2, 0.12), (0.8, 0.12), (0.5, 0.5), (0.2, 0.88), (0.8, 0.88)).map(((x, y)) => (x * paper-width, y * paper-height))

#let scales(x, y) = {
  for step in range(-5, 6) {
    let (at, reach) = (step * 1mm, if calc.rem(step, 5) == 0 { 3mm } else { 1.5mm })
    stroke-at(x + at, y - 7mm, 0mm, -reach)
    stroke-at(x + 7mm, y + at, reach, 0mm)
    if calc.rem(step, 5) == 0 {
      let label = text(size: 7pt, if step > 0 { "+" } + str(step))
      place(top + left, dx: x + at - 3mm, dy: y - 13mm, box(width: 6mm, align(center, label)))
      place(top + left, dx: x + 11mm, dy: y + at - 0.8mm, label)
    }
  }
  place(top + left, dx: x - 1mm, dy: y - 1mm, circle(radius: 1mm, stroke: hairline))
}

#let pages(data, edition) = {
  let (offset-x, offset-y) = edition.offset.map(length => length * 1mm)
  let note(title, body) = place(top + center, dy: 0.22 * paper-height, block(width: 130mm, align(left, masthead(edition, title, body))))
  card-page({
    for (x, y) in targets {
      stroke-at(x - 14mm, y, 28mm, 0mm, stroke: 0.8pt + black)
      stroke-at(x, y - 14mm, 0mm, 28mm, stroke: 0.8pt + black)
    }
    note(gettext("Duplex test: front"), gettext("Print on both sides, flipped on the long edge, at 100%. Then turn the sheet over."))
    margins(edition, pgettext("of a sheet", "Front"))
  })
  card-page({
    for (x, y) in targets { scales(paper-width - x + offset-x, y + offset-y) }
    note(gettext("Duplex test: back"), {
      gettext("Hold this side towards you, against a light. If the crosses pass through the small circles, the backs line up.")
      parbreak()
      gettext(
        "If not, read where the middle cross meets each scale: X on the upper one, Y on the right one, in millimetres. Add them to this sheet’s offset ({offset}), and build again with {option}.",
        offset: edition.offset.map(str).join(", "),
        option: box(strong("--back-offset=X,Y")),
      )
    })
    margins(edition, pgettext("of a sheet", "Back"))
  })
}
