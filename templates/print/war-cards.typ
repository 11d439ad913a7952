#import "cards.typ": *

#let game = data.game
#let credit = text(size: 7pt, emph(game.credit))
#let force((name, drawing)) = face(name, align(center, {
  block(above: 1mm, smallcaps(game.title))
  block(spacing: 1mm, picture(drawing, height: 58mm, alt: "The emblem of " + name))
  block(text(size: 17pt, weight: "bold", name))
  block(above: 2mm, emph[A game by Brian Train])
}))
#let sequence = titled-face(game.title, "The turn", {
  text(size: 9pt, steps(game.card, gap: 1em))
  credit
  align(center, qr(20mm))
})
#let combat = titled-face(game.title, data.table.title, {
  odds-table(data.table, pad: 2.2mm)
  par(data.table.reading)
  credit
})
#card-sheets((..data.forces.map(each => (force(each), sequence)), (combat, sequence)))
