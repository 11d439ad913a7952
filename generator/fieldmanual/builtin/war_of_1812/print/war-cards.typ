// The card of a force.
#import "reference-cards.typ": *

#let force(face, edition) = {
  let code = if edition.qr == none { 0mm } else { 17mm }
  align(center, stack(v(2mm), picture(face.emblem, height: body-height - 3mm - code), qr(edition, code)))
}

#let pages(data, edition) = card-pages(data, edition, kinds + (force: force))
