// Five cards are wider than a page, so the mat is strips, which lie end to end along the line.
#import "mats.typ": *

#let place-width = 65mm
#let (across, most-strips) = (4, 3)

#let pages(data, edition) = {
  let colour = rgb(edition.colour)
  let shown = calc.min(data.deal, across * most-strips)
  let strips = calc.ceil(shown / across)
  let height = if strips == most-strips { 42mm } else { 58mm }
  let tray(width, dice, name) = box(width: width, height: height - 20mm, radius: 2mm, inset: 2mm, stroke: faint, align(center + horizon, {
    dice-row(dice, 5mm)
    block(above: 1.8mm, squeezed(eyebrow(name), width - 4mm))
  }))
  let spot(number) = box(width: place-width, height: height, inset: 3mm, stroke: (x: faint), {
    stack(
      dir: ltr,
      spacing: 2mm,
      tray(if data.guard == none { 59mm } else { 37mm }, data.attack, gettext("Attack dice")),
      ..if data.guard != none { (tray(20mm, (data.guard,), gettext("Defense")),) },
    )
    place(bottom, dy: 1mm, block(width: 100%, inset: (bottom: 2mm), stroke: (bottom: 1.6mm + colour), align(center, display(size: 24pt, fill: colour, str(number)))))
  })
  let how = gettext("Cut out the strips and lay them end to end. Each card goes under its number.")
  if data.deal > shown { how += " " + gettext("This sheet has {size} places; lay the other cards on past its end.", size: shown) }
  mat-page(edition, gettext("{game}: your line", game: data.game.title), how, {
    for numbers in range(1, shown + 1).chunks(calc.ceil(shown / strips)) {
      block(spacing: 3.5mm, stack(dir: ltr, spacing: 5mm,
        box(stroke: dashed, stack(dir: ltr, ..numbers.map(spot))),
        if numbers.len() == 2 and numbers.last() == shown { box(width: 120mm, height: height, align(horizon, steps(data.game.card))) },
      ))
    }
  })
}
