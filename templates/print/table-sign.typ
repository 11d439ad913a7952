#import "plates.typ": *

#let side(data, edition) = {
  let colour = rgb(edition.colour)
  let body = align(horizon, grid(
    columns: (1fr, auto),
    column-gutter: 8mm,
    {
      eyebrow(gettext("At this table"), size: 12pt)
      block(above: 4mm, below: 5mm, width: 100%, inset: (bottom: 4mm), stroke: (bottom: 1.6mm + colour), layout(space => {
        // As large as will go on about two lines with no word broken, and smaller still where the changes need the room.
        let wide = measure(display(size: 3em, club-title(edition))).width
        let longest = calc.max(..edition.title.split().map(word => measure(heading(display(size: 3em, word))).width), 1mm)
        let scale = calc.min(200mm / calc.max(wide, 1mm), 0.99 * space.width / longest)
        set par(leading: 0.3em)
        heading(display(size: 3em * calc.clamp(scale, 0.4, 1), fill: colour, club-title(edition)))
      }))
      for (game, said) in data.games { block(spacing: 0.7em, if said == () { gettext("**{game},** by the original rules.", game: game) } else [*#game.* #said.join(". ").]) }
      block(above: 4mm, text(size: 8pt, edition.label))
    },
    align(center, if edition.qr != none { logo(edition, 24mm) + qr(edition, 46mm) + text(size: 11pt, gettext("Scan for the odds")) } else if edition.logo { logo(edition, 36mm) } else {
      pad(x: 4mm, fan(data.cover, 17mm))
      block(above: 8mm, dice-row(data.toss, 9mm))
    }),
  ))
  block(inset: 14mm, fit("the table sign", paper-width - 28mm, paper-height / 2 - 28mm, body, sizes: (17pt, 14pt, 12pt, 10pt, 9pt, 8pt, 7pt)))
}

#let pages(data, edition) = page(width: paper-width, height: paper-height, margin: 0pt, footer: none, {
  place(top, rotate(180deg, side(data, edition)))
  place(bottom, side(data, edition))
  place(horizon + center, line(length: paper-width - 14mm, stroke: (paint: luma(130), thickness: 0.4pt, dash: "dashed")))
})
