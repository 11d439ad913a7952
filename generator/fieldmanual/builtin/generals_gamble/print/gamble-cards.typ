// The faces that only General's Gamble has.
#import "reference-cards.typ": *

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

#let pages(data, edition) = card-pages(data, edition, kinds + (turn: turn, bars: bar-columns))
