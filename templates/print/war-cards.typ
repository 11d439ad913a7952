#import "cards.typ": *

#let game = data.game
#let credit = block(text(size: 7.5pt, emph(game.credit)))
#let force((name, drawing)) = face(name, align(center, {
  block(above: 1mm, smallcaps(game.title))
  block(spacing: 1mm, picture(drawing, height: 58mm, alt: "The emblem of " + name))
  block(text(size: 17pt, weight: "bold", name))
  block(above: 2mm, emph[A game by Brian Train])
}))
#let sequence = titled-face(game.title, "The turn", {
  steps(game.card, gap: 1em)
  credit
  align(center, qr(20mm))
})
#let combat = titled-face(game.title, data.table.title, sizes: (8pt,), {
  odds-table(data.table, pad: 2.2mm)
  par(text(size: 11pt, data.table.reading))
  credit
})
#card-sheets((..data.forces.map(each => (force(each), sequence)), (combat, sequence)))
