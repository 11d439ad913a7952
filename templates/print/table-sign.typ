#import "base.typ": *

#show: piece.with(size: 12pt)
#set page(width: paper-width, height: paper-height, margin: 0pt)
#let changes = edition.changes
#let side = block(inset: 14mm, fit("the table sign", paper-width - 28mm, paper-height / 2 - 28mm, align(horizon, grid(
  columns: (1fr, auto),
  column-gutter: 6mm,
  {
    text(fill: accent, tracking: 0.15em, smallcaps[At this table])
    block(above: 4mm, below: 5mm, context {
      // As large as will go on about two lines.
      let wide = measure(text(size: 36pt, weight: "bold", club-title)).width
      text(size: 36pt * calc.clamp(190mm / calc.max(wide, 1mm), 0.45, 1), weight: "bold", club-title)
    })
    line(length: 100%, stroke: 1.2pt + accent)
    if changes == () { block(text(size: 18pt)[We play by the original rules.]) } else {
      set text(size: if changes.len() > 6 { 9pt } else { 14pt })
      list(spacing: 0.55em, ..changes)
    }
    block(text(size: 10pt, edition.label))
  },
  if edition.qr != none { align(center, qr(50mm) + [Scan for the odds]) } else { fan(data.cover, 11.7mm) },
))))
#place(top, rotate(180deg, side))
#place(bottom, side)
#place(horizon + center, line(length: paper-width - 14mm, stroke: (paint: luma(130), thickness: 0.4pt, dash: "dashed")))
