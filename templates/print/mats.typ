#import "base.typ": *

#let mat(body) = sheet(landscape: true, margin: 8mm, body)
#let card-place(body) = box(width: 63mm, height: 88mm, radius: 3mm, stroke: 0.8pt + ink, inset: 4mm, align(center + horizon, body))
#let places(..each) = grid(columns: (1fr,) * each.pos().len(), align: center, ..each)
#let reminder(lines) = text(size: 9pt, lines.map(spans).join(" "))
#let mat-page(title, body) = page(fit(title, paper-height - 16mm, paper-width - 25mm, masthead(title, none, size: 18pt) + body))
