// inner.pdf is the rulebook at half size.
#import "base.typ": *

#let pages(data, edition) = for side in data.sides {
  page(width: paper-height, height: paper-width, margin: 0pt, for (at, number) in side.enumerate() {
    if number != none {
      place(dx: at * paper-height / 2, image("inner.pdf", page: number, width: paper-height / 2, alt: gettext("Page {number} of the rulebook", number: number)))
    }
  })
}
