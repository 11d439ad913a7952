// The two faces of the card that every player gets.
#import "cards.typ": *
#import "plates.typ": *
#import "tables.typ": *

#let how-to-play(face, edition) = v(0.7mm) + for step in face.steps {
  if step.title != "" {
    block(above: 0.8em, below: 0.45em, grid(columns: 2, column-gutter: 2mm, align: horizon, display(size: 1.35em, upper(step.title)), dice-row(step.dice, 1.25em)))
  }
  block(above: if step.title == "" and step != face.steps.first() { 0.8em } else { 0pt }, below: 0pt, spans(step.words))
  if step.picture != none {
    block(above: 1.8mm, below: 0pt, width: 100%, align(center, plate-within(step.picture, inner-width - 2mm, 17.5mm, small: 8pt, plain: true)))
  }
}

#let chances(face, edition) = {
  let (rows, head) = (face.back.panel.rows.len(), if face.back.bars == () { 0mm } else { 3.6mm })
  let pitch = calc.min((body-height - head - 0.6mm) / (rows + 1), 9mm)
  let size = if face.back.bars == () { 9pt } else { 8pt }
  set text(size: size)
  let figures = panel-table(edition, face.back.corner, face.back.panel, pad: pitch / 2 - 0.35 * size)
  if face.back.bars == () { figures } else {
    grid(
      columns: (31mm, 1fr),
      rows: (head, auto),
      column-gutter: 2mm,
      squeezed(display(upper(pgettext("above a narrow column of a card", "Before you roll"))), 31mm),
      squeezed(display(upper(pgettext("above a narrow column of a card", "If face down"))), inner-width - 33mm),
      figures, bars(edition, face.back.bars, calc.min((body-height - head - 0.6mm) / face.back.bars.len(), 5mm)),
    )
  }
}
