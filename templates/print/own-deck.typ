// A designer's deck. Each face arrives drawn, and is only put in its place here.
#import "cards.typ": *

// What a home printer leaves blank.
#let least-margin = 6mm

// The picture's description has these words already.
#let words(lines) = pdf.artifact(for (x, baseline, size, colour, runs, is-display, anchor) in lines {
  let room = 200mm
  let (side, share) = (start: (left, 0), middle: (center, 0.5), end: (right, 1)).at(anchor)
  let line = runs.map(((words, bold, italic)) => {
    let run = text(weight: if bold or is-display { 700 } else { 500 }, style: if italic { "italic" } else { "normal" }, words)
    if is-display { display(run) } else { run }
  }).join()
  set text(size: size * 1mm, fill: rgb(colour), dir: ltr, top-edge: 0pt, bottom-edge: 0pt, number-width: auto, overhang: false)
  place(top + left, dx: x * 1mm - share * room, dy: baseline * 1mm, block(width: room, align(side, line)))
})

#let pages(data, edition) = {
  let (width, height) = (data.width * 1mm, data.height * 1mm)
  let faces = data.faces.map(face => block(width: width, height: height, {
    picture(face, width: width, height: height)
    words(face.lines)
  }))
  let edge(at) = if data.faces.at(at).edge != "" {
    pdf.artifact(image(data.faces.at(at).edge, width: width + 2 * bleed, height: height + 2 * bleed, fit: "stretch"))
  }
  let fit(room, length) = calc.floor((room - 2 * least-margin) / length)
  // To be folded, cards lie on their sides if two fit across so.
  let is-turned = data.layout == "fold" and fit(paper-width, height) >= 2
  let (across, down) = if is-turned { (height, width) } else { (width, height) }
  let (columns, rows) = (if data.layout == "fold" { 2 } else { fit(paper-width, across) }, fit(paper-height, down))
  let (x0, y0) = ((paper-width - columns * across) / 2, (paper-height - rows * down) / 2)

  // Each of `some` is a column, a row, a face and an angle. All that runs past the cuts goes down first.
  let laid(some, dx: 0mm, dy: 0mm) = for (out, drawn) in ((bleed, edge), (0mm, at => faces.at(at))) {
    for (column, row, at, angle) in some {
      let body = drawn(at)
      if body != none {
        place(top + left, dx: x0 + column * across - out + dx, dy: y0 + row * down - out + dy, if angle == 0deg { body } else { rotate(angle, reflow: true, body) })
      }
    }
  }
  // A cross at every corner, so that each strip still shows where to cut after the first cut has taken the margin.
  let marks(fold: none) = for column in range(columns + 1) {
    for row in range(rows + 1) {
      let (x, y) = (x0 + column * across, y0 + row * down)
      let reach(is-outside) = if is-outside { 3.5mm } else { 1.2mm }
      stroke-at(x - reach(column == 0), y, reach(column == 0) + reach(column == columns), 0mm)
      if column != fold { stroke-at(x, y - reach(row == 0), 0mm, reach(row == 0) + reach(row == rows)) }
    }
  }

  if data.layout == "shop" {
    set page(width: width, height: height, margin: 0pt, bleed: bleed)
    for (at,) in data.cards { page(place(top + left, dx: -bleed, dy: -bleed, edge(at)) + place(top + left, faces.at(at))) }
  } else if data.layout == "fold" {
    let angle = if is-turned { 90deg } else { 0deg }
    for batch in data.cards.chunks(rows) {
      card-page({
        laid(batch.enumerate().map(((row, (front, back))) => ((0, row, front, angle), (1, row, back, -angle))).join())
        marks(fold: 1)
        stroke-at(paper-width / 2, y0 - 4mm, 0mm, rows * down + 8mm, stroke: (paint: luma(130), thickness: 0.4pt, dash: "dashed"))
        margins(edition, gettext("Fold on the dashed line, glue, then cut"), inset: 4.5mm)
      })
    }
  } else {
    let (dx, dy) = edition.offset.map(length => length * 1mm)
    for batch in data.cards.chunks(columns * rows) {
      let places = batch.enumerate().map(((at, card)) => (calc.rem(at, columns), calc.quo(at, columns), ..card))
      card-page({
        laid(places.map(((column, row, front, _)) => (column, row, front, 0deg)))
        marks()
        margins(edition, gettext("Front: cut from this side"), inset: 4.5mm)
      })
      // Flipping on the long edge mirrors the columns.
      card-page({
        laid(places.map(((column, row, _, back)) => (columns - 1 - column, row, back, 0deg)), dx: dx, dy: dy)
        margins(edition, gettext("Back: flip on the long edge"), inset: 4.5mm)
      })
    }
  }
}
