// The whole game on one page: mostly pictures, nothing under 18 pt, and no shading.
#import "plates.typ": *

#let size = 18pt
#let (width, height) = (paper-width - 26mm, paper-height - 37mm)
#let (words-width, gutter) = (86mm, 5mm)

#let step-row(at, step, edition, tallest) = {
  let number = numbered(at + 1, size: 10mm, fill: ink)
  let words = if step.title == "" { in-its-direction(step.words, grid(columns: (auto, 1fr), column-gutter: 3.5mm, number, pad(top: 2.6mm, spans(step.words)))) } else {
    block(below: 3mm, grid(columns: 2, column-gutter: 3mm, align: horizon, number, display(size: 26pt, upper(step.title))))
    spans(step.words)
  }
  if step.picture == none { words } else {
    let room = width - words-width - gutter
    grid(columns: (words-width, room), column-gutter: gutter, align: (left + horizon, center + horizon), words, plate-within(step.picture, room, tallest, small: size, plain: true))
  }
}

// A designer's game has no pictures of its steps, so its own picture or its pieces take the room that is left.
#let emblem(data, room) = align(center + horizon, if data.picture != none {
  image(data.picture.file, width: 100%, height: room, fit: "contain", alt: data.picture.alt)
} else {
  let card = calc.min(room / 1.6, 36mm)
  grid(columns: 2, column-gutter: 8mm, align: horizon, fan(data.cover, card), dice-row(data.toss, card * 0.55))
})

#let pages(data, edition) = sheet(edition, size: size, small: size, context {
  set par(leading: 0.42em)
  let colour = rgb(edition.colour)
  let title-size = 1pt * calc.clamp(44 * ((width - 26mm) / calc.max(measure(display(size: 44pt, upper(data.title))).width, 1mm)), 24, 44)
  let head = block(width: 100%, inset: (bottom: 3mm), stroke: (bottom: 1.4mm + colour), grid(
    columns: (1fr, auto),
    align: bottom,
    heading(display(size: title-size, fill: colour, with-headroom(upper(data.title)))),
    qr(edition, 20mm),
  ))
  let rule = pdf.artifact(line(length: 100%, stroke: 0.5pt + ink))
  let parts(aid, tallest) = {
    let ending = (if aid.goal != "" { display(size: 26pt, upper(aid.goal)) }, if aid.foot != "" { aid.foot }).filter(each => each != none)
    let rows = aid.steps.enumerate().map(((at, step)) => step-row(at, step, edition, tallest))
    if ending != () { rows.push(align(center, stack(spacing: 4mm, ..ending))) }
    (head, ..rows.intersperse(rule))
  }
  // The fullest wording that fits, with the largest pictures.
  let (gap, least-emblem) = (2.4mm, if data.has_emblem { 38mm } else { 0mm })
  let (made, spare) = ((), -1pt)
  for aid in data.wordings {
    for tallest in if data.has_emblem { (0mm,) } else if aid.steps.len() < 3 { (60mm, 40mm) } else { (42mm, 34mm, 26mm) } {
      if spare >= 0pt { break }
      made = parts(aid, tallest)
      spare = height - made.map(part => measure(block(width: width, part)).height + gap).sum()
    }
  }
  // A designer's steps were fitted by an estimate, which tall icons and other scripts can beat.
  for share in if data.has_emblem { (0.9, 0.8, 0.7, 0.6) } else { () } {
    if spare >= 0pt { break }
    made = parts(data.wordings.last(), 0mm).map(text.with(size: size * share))
    spare = height - made.map(part => measure(block(width: width, part)).height + gap).sum()
  }
  assert(spare >= 0pt, message: "the game on one page overflows its space by " + str(calc.ceil(-spare.mm())) + " mm.")
  if data.has_emblem and spare >= least-emblem {
    let room = calc.min(least-emblem + (spare - least-emblem) * 0.7, 110mm) - gap
    made.insert(1, block(width: 100%, height: room, emblem(data, room)))
  }
  page(block(height: height, made.map(part => block(spacing: 0pt, width: 100%, part)).join(v(1fr))))
})
