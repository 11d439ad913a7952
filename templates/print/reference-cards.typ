// A game's reference cards. Python says what each face holds, and each kind of face is drawn here.
#import "cards.typ": *
#import "player-card.typ": *

#let odds(face, edition) = context {
  let size = if face.panel.rows.len() > 4 and face.panel.columns.len() <= 3 { 9pt } else { 8pt }
  let rows = face.panel.rows.len()
  // A designer's table may have any number of rows, and a caption above its columns.
  let pitch = if "across" in face.panel { (body-height - 5mm) / (rows + 1) } else { (body-height - 6.5mm) / rows }
  let pad = pitch / 2 - 0.36 * size
  set text(size: size)
  panel-table(edition, face.corner, face.panel, pad: calc.min(pad, 4.4mm))
}

// Pictures down the left, each with its few words.
#let tips(face, edition) = {
  let width = if face.rows.len() > 3 { 6.3mm } else { 6.6mm }
  let code = if face.at("code", default: false) and edition.qr != none { 16mm } else { 0mm }
  layout(space => {
    let row-height = (body-height - 0.5mm - code) / face.rows.len()
    for row in face.rows {
      let words = spans(row.words)
      let beside = if row.example == none { 0mm } else { 25.5mm }
      let needed = measure(block(width: space.width - beside, words)).height + 1.2mm
      block(spacing: 0pt, height: calc.max(row-height, needed), align(horizon, grid(
        columns: (beside, 1fr),
        align: horizon,
        if row.example != none { pad(left: 1mm, exhibits(row.example.exhibits, if row.example.exhibits.len() > 2 { width } else { 8.6mm })) },
        words,
      )))
    }
    if code > 0mm { block(spacing: 0pt, height: code, width: 100%, align(center, qr(edition, code))) }
  })
}

// Pictures across the card, each above its words.
#let plates(face, edition) = for row in face.rows {
  set text(size: if face.rows.filter(row => row.example != none).len() < 2 { 1.2em } else { 1em })
  if row.example != none {
    let cards = row.example.exhibits.len() + row.example.after.len()
    block(above: 2mm, below: 2mm, width: 100%, align(center, plate(row.example, calc.min(38mm / cards, 11mm))))
  }
  block(above: 2mm, below: 3.4mm, spans(row.words))
}

#let at-this-table(face, edition) = {
  block(above: 1mm, inset: (top: 1mm), strong(club-title(edition)))
  for line in face.lines { block(spacing: 0.7em, line) }
  align(center, if edition.qr == none { pad(top: 4mm, fan(face.fan, 13mm)) } else { qr(edition, 20mm) })
}

#let numbered-lines(face, edition) = {
  set text(size: if face.rows.len() < 5 { 1.1em } else { 1em })
  block(above: 0pt, inset: (top: 1.5mm), in-its-direction(face.rows.map(array.last), grid(
    columns: (auto, 1fr),
    column-gutter: 1.6mm,
    row-gutter: 0.9em,
    ..face.rows.map(((number, words)) => (display(fill: red, number), spans(words))).flatten(),
  )))
}

#let kinds = (aid: how-to-play, chances: chances, steps: numbered-lines, odds: odds, tips: tips, plates: plates, table: at-this-table)

// A game's own template calls this with more kinds.
#let card-pages(data, edition, kinds) = {
  let faces = data.faces.map(face => titled-face(edition, face.title, kinds.at(face.kind)(face, edition), foot: face.foot, title-size: face.at("title_size", default: 17) * 1pt))
  if data.layout == "upright" {
    page(width: auto, height: auto, margin: 0pt, fill: none, stack(dir: ltr, spacing: 4mm, ..faces.map(face => box(fill: white, radius: 3mm, face))))
  } else {
    card-sheets(edition, data.layout, data.order.map(at => faces.at(at)).chunks(2))
  }
}

#let pages(data, edition) = card-pages(data, edition, kinds)
