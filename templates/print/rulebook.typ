#import "base.typ": *

#let half = data.half
#let size = if half { 9.5pt } else { 11pt }
#show: piece.with(size: size)
#set page(
  width: if half { paper-height / 2 } else { paper-width },
  height: if half { paper-width } else { paper-height },
  margin: if half { (x: 14mm, top: 14mm, bottom: 19mm) } else { (x: 28mm, top: 22mm, bottom: 25mm) },
  footer: context if here().page() > 1 { text(size: 8pt, edition.label + h(1fr) + strong(str(here().page()))) },
)
#show heading.where(level: 1): title => {
  pagebreak(weak: true)
  block(width: 100%, below: 1em, inset: (bottom: 3mm), stroke: (bottom: 1.2pt + accent), text(size: size * 2.2, fill: ink, title.body))
}
#show heading.where(level: 2): set text(size: size * 1.35)
#show heading.where(level: 2): set block(above: 1.5em, below: 0.8em)

#let anchor(game, id) = label(game + "/" + id)
#let page-of(target) = str(locate(target).page())
#let cite(game, part) = {
  let target = anchor(game, part.id)
  let place = context "rule " + part.number + ", page\u{a0}" + page-of(target)
  link(target, if part.at("text", default: "") == "" { place } else [#part.text (#place)])
}
#let aside(name, body) = block(above: 0.7em, inset: (left: 2.5mm, y: 0.6mm), stroke: (left: 1pt + accent), text(size: size * 0.92)[*#name.* #body])

#let example(shown) = block(above: 0.9em, width: 100%, inset: 3mm, radius: 1.5mm, stroke: 0.4pt + luma(120), {
  let exhibit(each) = align(center, stack(
    spacing: 1.2mm,
    picture(each.card, width: size * 3.2, alt: "A card in the example"),
    ..if each.result != "" { (text(size: 8pt, strong(each.result)),) },
    ..each.dice.chunks(4).map(row => stack(dir: ltr, spacing: 0.5mm, ..row.map(die => picture(die, width: 5.5mm, alt: "A die")))),
  ))
  grid(
    columns: (auto,) * shown.exhibits.len() + (1fr,),
    column-gutter: 2.5mm,
    ..shown.exhibits.map(exhibit),
    pad(left: 1.5mm, text(size: size * 0.92)[*Example.* #shown.caption]),
  )
})

#let rule(game, each) = block(breakable: false, above: 1.1em, grid(
  columns: (2.4em, 1fr),
  [#text(fill: accent, strong(each.number))#anchor(game, each.id)],
  {
    [*#each.title.* #spans(each.text, cite: cite.with(game))]
    for change in each.changes { aside("House rule", change) }
    if each.ruling != "" { aside("Ruling", each.ruling) }
    if each.example != none { example(each.example) }
  },
))

#align(center + horizon, {
  text(size: size * 1.2, tracking: 0.15em, fill: accent, smallcaps[Rules of play])
  block(above: 1.2em, text(size: size * if edition.title.len() > 40 { 1.6 } else { 3.2 }, weight: "bold", club-title))
  block(spacing: 14mm, fan(data.cover, size * 6.5))
  for game in data.games { block(text(size: size * 1.3, game.title)) }
  block(above: 10mm, edition.label)
  qr(25mm)
})

#show outline.entry.where(level: 1): set block(above: 1.2em)
#show outline.entry.where(level: 1): strong
#outline(title: "Contents", indent: 1em)
#v(1em)
A *ruling* closes a gap in the original rules, and gives its reason. A *house rule* marks where this edition departs from them.

#for game in data.games {
  heading(game.title)
  par(emph(game.tagline + " " + game.credit))
  [*You need:* #game.needs]
  heading(level: 2)[Learn it in a minute]
  enum(spacing: 0.8em, ..game.minute.map(spans))
  for section in game.sections {
    [#heading(level: 2, section.number + "\u{2002}" + section.title)#anchor(game.id, section.id)]
    for each in section.rules { rule(game.id, each) }
  }
  heading(level: 2)[Questions at the table]
  for question in game.questions { block(breakable: false, spacing: 1em)[*#question.ask* #question.answer See #cite(game.id, question).] }
  heading(level: 2)[Glossary]
  for entry in game.glossary { block(breakable: false)[*#entry.term.* #entry.means See #cite(game.id, entry).] }
  for shown in game.tables { block(above: 1.5em, breakable: false, titled-table(shown)) }
}

= Index
Bold numbers are the pages that define a term.
#v(0.5em)
#context {
  let entries = data.index.map(entry => {
    let main = page-of(anchor(entry.game, entry.main))
    let pages = entry.rules.map(id => (page-of(anchor(entry.game, id)), anchor(entry.game, id))).dedup(key: pair => pair.first())
    block(entry.term + ", " + pages.map(((page, target)) => link(target, if page == main { strong(page) } else { page })).join(", "))
  })
  grid(columns: (1fr, 1fr), ..entries.chunks(calc.ceil(entries.len() / 2)).map(column => column.join()))
}
