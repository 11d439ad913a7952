#import "mats.typ": *

#show: mat
#let tray(width, name) = box(width: width, height: 20mm, radius: 2mm, inset: 1.5mm, stroke: (paint: ink, thickness: 0.5pt, dash: "dashed"), align(bottom + center, text(size: 8pt, smallcaps(name))))
#let sheets = calc.ceil(data.deal / 4)
#for numbers in range(1, data.deal + 1).chunks(calc.ceil(data.deal / sheets)) {
  mat-page(data.game.title + ": your line", {
    places(..numbers.map(number => stack(
      spacing: 2.5mm,
      tray(63mm, "Attack dice"),
      card-place(text(size: 40pt, fill: luma(130), str(number))),
      if data.defends { tray(22mm, "Defense die") },
    )))
    reminder(data.game.card)
  })
}
