// How to read an ordinary die as each of a game's own.
#import "base.typ": *

#let pages(data, edition) = sheet(edition, size: 13pt, {
  masthead(edition, edition.game, gettext("How to read an ordinary die as one of this game’s."))
  columns(2, for die in data.dice {
    block(breakable: die.rolls.len() > 12, below: 8mm, {
      subheading(edition, die.name)
      die.ordinary
      table(
        columns: (auto, auto, 1fr),
        align: horizon,
        stroke: (x: none, y: faint),
        ..die.rolls.map(((numbers, face, words)) => (display(size: 22pt, numbers), if face != none { picture(face, width: 14mm) }, words)).flatten(),
      )
    })
  })
})
