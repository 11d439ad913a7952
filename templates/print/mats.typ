#import "plates.typ": *

#let dashed = (paint: ink, thickness: 0.5pt, dash: "dashed")
#let mat-page(edition, title, note, body) = sheet(edition, landscape: true, margin: 8mm, page(fit(
  title,
  paper-height - 16mm,
  paper-width - 25mm,
  masthead(edition, title, note, size: 22pt, code: 18mm) + body,
  sizes: (10pt, 9pt, 8pt),
)))
