// Laying cards out. They lie on their sides, two across and four down: three upright rows would leave a Letter page
// no room for cut marks.
#import "base.typ": *

#let (card-width, card-height) = (63mm, 88mm)
#let (margin-x, margin-y) = (4.5mm, 4mm)
#let bleed = 3mm
#let (grid-left, grid-top) = ((paper-width - 2 * card-height) / 2, (paper-height - 4 * card-width) / 2)
#let inner-width = card-width - 2 * margin-x
// What a titled face leaves for its body.
#let body-height = 62mm

#let house-mark(edition) = if edition.house { text(size: 7pt, weight: "bold", pgettext("in the corner of a card", "House rules")) }

#let titled-face(edition, title, body, foot: none, title-size: 17pt, sizes: (10pt, 9pt, 8.5pt, 8pt, 7.5pt, 7pt)) = block(
  width: card-width,
  height: card-height,
  inset: (x: margin-x, y: margin-y),
  {
    let colour = rgb(edition.colour)
    block(height: 10.4mm, below: 1.4mm, width: 100%, inset: (top: 0.6mm), stroke: (bottom: 0.9mm + colour), {
      block(below: 1.4mm, squeezed(eyebrow(edition.short_game), inner-width - measure(house-mark(edition)).width - 1mm) + h(1fr) + house-mark(edition))
      let wide = measure(display(size: title-size, upper(title))).width * 1.01
      heading(display(size: title-size * calc.min(1, inner-width / calc.max(wide, 1mm)), fill: colour, upper(title)))
    })
    // A designer's steps were fitted by an estimate, which tall icons and other scripts can beat.
    let sizes = if edition.free_form { sizes + (6.5pt, 6pt, 5.5pt, 5pt, 4.5pt) } else { sizes }
    let body = if edition.free_form { shrinking-wide-words(body, inner-width - 9mm) } else { body }
    fitted("the card " + title, inner-width, body-height, { set par(leading: 0.42em, spacing: 0.7em); body }, sizes: sizes)
    if foot != none {
      place(bottom, dy: -0.4mm, block(width: 100%, height: 5.4mm, stroke: (top: faint), align(center + horizon, {
        let words = par(leading: 0.25em, strong(foot))
        // A long translation takes the narrow letters before it takes smaller ones.
        if measure(block(width: inner-width, text(size: 7pt, words))).height > 4.9mm { words = par(leading: 0.25em, display(foot)) }
        fitted("the foot of " + title, inner-width, 4.9mm, align(center + horizon, words), sizes: (8.5pt, 7pt, 6pt))
      })))
    }
  },
)

#let slot(column, row, angle, card, dx: 0mm, dy: 0mm) = place(
  top + left,
  dx: grid-left + column * card-height + dx,
  dy: grid-top + row * card-width + dy,
  rotate(angle, reflow: true, card),
)

#let stroke-at(x, y, dx, dy, stroke: hairline) = place(top + left, line(start: (x, y), end: (x + dx, y + dy), stroke: stroke))

// A cross at every corner, so that each strip still shows where to cut after the first cut has taken the margin.
#let cut-marks(folded) = for column in range(3) {
  for row in range(5) {
    let (x, y) = (grid-left + column * card-height, grid-top + row * card-width)
    let (before, after) = (if column == 0 { 4mm } else { 2mm }, if column == 2 { 4mm } else { 2mm })
    let (above, below) = (if row == 0 { 4mm } else { 2mm }, if row == 4 { 4mm } else { 2mm })
    stroke-at(x - before, y, before + after, 0mm)
    if not (folded and column == 1) { stroke-at(x, y - above, 0mm, above + below) }
  }
}

#let margins(edition, note, inset: 7mm) = {
  set text(size: 7pt)
  let (x, y) = (inset, grid-top + 70mm)
  stroke-at(x, y, 0mm, 100mm)
  for mm in range(0, 101, step: 5) { stroke-at(x, y + mm * 1mm, if calc.rem(mm, 10) == 0 { 2.5mm } else { 1.3mm }, 0mm) }
  place(top + left, dx: x, dy: y + 102mm, rotate(90deg, reflow: true, gettext("This ruler is 100 mm long at 100%.")))
  place(top + left, dx: paper-width - inset - 2.5mm, dy: grid-top + 5mm, rotate(90deg, reflow: true, {
    edition.label + " · " + note
    if edition.address != "" { link(edition.address)[ · #gettext("The odds")] }
  }))
}

#let card-page(body) = page(width: paper-width, height: paper-height, margin: 0pt, footer: none, body)
#let places-for(batch) = range(batch.len()).map(at => (calc.rem(at, 2), calc.quo(at, 2)))

#let one-side(edition, faces, note) = for batch in faces.chunks(8) {
  card-page({
    for ((column, row), face) in places-for(batch).zip(batch) { slot(column, row, 90deg, face) }
    cut-marks(false)
    margins(edition, note)
  })
}

// `cards` are pairs of front and back. `ground` is a colour for backs that run off the edge.
#let card-sheets(edition, layout, cards, ground: none) = {
  let (offset-x, offset-y) = edition.offset.map(length => length * 1mm)
  let under(column, row, dx: 0mm, dy: 0mm, fold: 0mm) = if ground != none {
    let (x, y) = (grid-left + column * card-height - bleed + fold + dx, grid-top + row * card-width - bleed + dy)
    place(top + left, dx: x, dy: y, rect(width: card-height + 2 * bleed - fold, height: card-width + 2 * bleed, fill: ground))
  }
  if layout == "single" {
    set page(width: card-width, height: card-height, margin: 0pt, bleed: bleed)
    for (front, _) in cards { page(front) }
    page(fill: ground, cards.first().last())
  } else if layout == "fold" {
    for batch in cards.chunks(4) {
      card-page({
        for row in range(batch.len()) { under(1, row, fold: bleed) }
        for (row, (front, back)) in batch.enumerate() {
          slot(0, row, 90deg, front)
          slot(1, row, -90deg, back)
        }
        cut-marks(true)
        stroke-at(paper-width / 2, grid-top - 4mm, 0mm, 4 * card-width + 8mm, stroke: (paint: luma(130), thickness: 0.4pt, dash: "dashed"))
        margins(edition, gettext("Fold on the dashed line, glue, then cut"))
      })
    }
  } else {
    for batch in cards.chunks(8) {
      one-side(edition, batch.map(card => card.first()), gettext("Front: cut from this side"))
      // Flipping on the long edge swaps the columns, and turns each card the other way.
      card-page({
        for (column, row) in places-for(batch) { under(1 - column, row, dx: offset-x, dy: offset-y) }
        for ((column, row), (_, back)) in places-for(batch).zip(batch) { slot(1 - column, row, -90deg, back, dx: offset-x, dy: offset-y) }
        margins(edition, gettext("Back: flip on the long edge"))
      })
    }
  }
}
