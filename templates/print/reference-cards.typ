// A game's reference cards. Python says what each face holds, and each kind of face is drawn here.
#import "cards.typ": *
#import "player-card.typ": *

#let action(name, dice) = block(below: 2.2mm, grid(
  columns: 2,
  column-gutter: 2mm,
  align: horizon,
  display(size: 13pt, upper(name)),
  dice-row(dice, 4.4mm),
))

#let turn(face, edition) = {
  block(above: 0pt, inset: (top: 0.6mm), action(pgettext("card or poster", "Attack"), face.attack_dice))
  block(above: 1.8mm, spans(face.attack))
  block(spacing: 2.4mm, grid(
    columns: (1fr,) * 3,
    align: center,
    row-gutter: 1.2mm,
    ..face.outcomes.map(each => exhibit(each.shown, 10mm, 7pt)),
    ..face.outcomes.map(each => [#strong(each.when) \ #each.then]),
  ))
  if face.defense_dice != () {
    block(above: 3mm, below: 1.4mm, action(pgettext("card or poster", "Or defend"), face.defense_dice))
    block(above: 1.8mm, spans(face.defend))
  }
}

#let odds(face, edition) = context {
  let size = if face.panel.rows.len() > 4 and face.panel.columns.len() <= 3 { 9pt } else { 8pt }
  let rows = face.panel.rows.len()
  // A designer's table may have any number of rows, and a caption above its columns.
  let pitch = if "across" in face.panel { (body-height - 5mm) / (rows + 1) } else { (body-height - 6.5mm) / rows }
  let pad = pitch / 2 - 0.36 * size
  set text(size: size)
  panel-table(edition, face.corner, face.panel, pad: calc.min(pad, 4.4mm))
}

#let bar-columns(face, edition) = {
  let height = body-height - 0.5mm
  if face.example != none {
    block(height: 17mm, below: 0pt, inset: (top: 1.5mm), grid(
      columns: (auto, 1fr),
      column-gutter: 3mm,
      align: horizon,
      exhibit(face.example, 9.5mm, 7pt),
      spans(face.words),
    ))
    height -= 17.5mm
  }
  let longest = calc.max(..face.columns.map(array.len))
  set text(size: if face.columns.len() == 1 { 9pt } else { 8pt })
  block(above: 0pt, grid(
    columns: (1fr,) * face.columns.len(),
    column-gutter: 5mm,
    ..face.columns.map(rows => bars(edition, rows, calc.min(height / longest, 5mm))),
  ))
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

#let force(face, edition) = {
  let code = if edition.qr == none { 0mm } else { 17mm }
  align(center, stack(v(2mm), picture(face.emblem, height: body-height - 3mm - code), qr(edition, code)))
}

#let numbered-lines(face, edition) = {
  set text(size: if face.rows.len() < 5 { 1.1em } else { 1em })
  block(above: 0pt, inset: (top: 1.5mm), own-way(face.rows.map(array.last), grid(
    columns: (auto, 1fr),
    column-gutter: 1.6mm,
    row-gutter: 0.9em,
    ..face.rows.map(((number, words)) => (display(fill: red, number), spans(words))).flatten(),
  )))
}

#let kinds = (aid: how-to-play, chances: chances, steps: numbered-lines, turn: turn, odds: odds, bars: bar-columns, tips: tips, plates: plates, table: at-this-table, force: force)

#let pages(data, edition) = {
  let faces = data.faces.map(face => titled-face(edition, face.title, kinds.at(face.kind)(face, edition), foot: face.foot, title-size: face.at("title_size", default: 17) * 1pt))
  if data.layout == "upright" {
    page(width: auto, height: auto, margin: 0pt, fill: none, stack(dir: ltr, spacing: 4mm, ..faces.map(face => box(fill: white, radius: 3mm, face))))
  } else {
    card-sheets(edition, data.layout, data.order.map(at => faces.at(at)).chunks(2))
  }
}
