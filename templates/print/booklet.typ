// inner.pdf is the rulebook at half size.
#import "base.typ": *

#let pages(data, edition) = for side in data.sides {
  page(width: paper-height, height: paper-width, margin: 0pt, for (at, number) in side.enumerate() {
    if number != none {
      place(dx: at * paper-height / 2, image("inner.pdf", page: number, width: paper-height / 2, alt: gettext("Page {number} of the rulebook", number: number)))
    } else {
      // A booklet has a multiple of four pages. Those that are left over are ruled for writing on.
      place(dx: at * paper-height / 2 + 13mm, dy: 13mm, block(width: paper-height / 2 - 26mm, {
        display(size: 18pt, gettext("Our house rules and scores"))
        for _ in range(18) { v(9mm, weak: true) + line(length: 100%, stroke: faint) }
      }))
    }
  })
}
