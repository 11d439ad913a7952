#import "mats.typ": *

#let pages(data, edition) = {
  let colour = rgb(edition.colour)
  let pile((name, note, card)) = box(width: 63mm, height: 88mm, radius: 3mm, stroke: 1.2pt + colour, inset: 5mm, align(center + horizon, {
    picture(card, width: 15mm)
    block(spacing: 3.5mm, display(size: 22pt, fill: colour, upper(name)))
    note
  }))
  mat-page(edition, data.game.title, none, {
    grid(columns: (1fr,) * 4, align: center, ..data.piles.map(pile))
    subheading(edition, gettext("Veterans"))
    stack(dir: ltr, spacing: 1.5mm, ..range(1, data.to_win + 1).map(count => {
      let last = count == data.to_win
      box(width: 18.5mm, height: 22mm, radius: 2mm, stroke: if last { 2.4pt + red } else { 0.8pt + colour }, align(center + horizon, {
        display(size: 22pt, fill: colour, str(count))
        if last { block(above: 1.5mm, squeezed(eyebrow(pgettext("the last space of a track", "Wins"), size: 8pt), 16mm)) }
      }))
    }))
    v(1mm)
    grid(columns: (1fr,) * data.game.card.len(), column-gutter: 4mm, ..data.game.card.map(line => text(size: 9pt, spans(line))))
  })
}
