#import "plates.typ": *
#import "written.typ": *

#let anchor(game, id) = label(game + "/" + id)
#let page-of(target) = str(locate(target).page())
#let cite(game, part) = {
  let (kind, target) = (part.at("kind", default: "link"), anchor(game, part.id))
  if kind == "anchor" { return [#metadata(none)#target] }
  if kind == "footnote" { return link(target, super(typographic: false, text(fill: red, part.text))) }
  let place = ours(context gettext("rule {number}, page {page}", number: part.number, page: page-of(target)))
  link(target, if part.at("text", default: "") == "" { place } else if "marks" not in part [#part.text (#place)] else {
    // A designer may link every other word.
    // Translators: Short for "page {page}", after a link in a printed rulebook.
    [#part.text#box(text(size: 0.75em, fill: red, ours(context "\u{a0}" + gettext("(p. {page})", page: page-of(target)))))]
  })
}

#let cover(data, edition, size) = {
  let (colour, alone) = (rgb(edition.colour), data.games.len() == 1)
  let name = if alone { data.games.first().title } else { club-title(edition) }
  let long = if alone { name.clusters().len() > 30 or name.contains(regex("\\S{14}")) } else { edition.title.len() > 40 }
  set align(center)
  block(width: 100%, height: 100%, stroke: 2.4mm + colour, radius: 4mm, inset: 8mm, align(horizon, {
    if edition.logo { block(below: 1.2em, logo(edition, size * 6)) }
    text(size: size * 1.1, weight: "bold", tracking: 0.06em, fill: red, if alone and edition.title != name { club-title(edition) } else { upper(gettext("Rules of play")) })
    block(above: 1.6em, {
      set par(leading: 0.25em)
      display(size: size * if long { 1.8 } else { 4.6 }, fill: colour, if alone { with-headroom(upper(name)) } else { name })
    })
    block(spacing: size * if edition.logo { 2 } else { 4 }, fan(data.cover, size * if edition.logo { 6 } else { 8.5 }))
    if data.toss != () { block(below: size * 3, dice-row(data.toss, size * 3.2)) }
    for game in data.games {
      block(below: 1.4em, {
        if not alone { block(below: 0.7em, display(size: size * 1.8, fill: rgb(game.colour), upper(game.title))) }
        if data.games.len() <= 5 { text(size: size * if alone { 1.4 } else { 1 }, game.tagline) }
        if alone { block(above: 1.2em, game.facts.join("  ·  ")) }
      })
    }
    block(above: 2em, text(size: 8pt, edition.label))
    qr(edition, 20mm)
  }))
}

#let annotations(game, edition, size, rules) = {
  // Translators: {place} is "rule 2.3, page 4".
  let see(entry) = gettext("See {place}.", place: cite(game.id, (id: entry.id, number: entry.number)))
  if game.times != () {
    subheading(edition, gettext("Playing time"))
    for each in game.times { block(spans(each)) }
    par(text(size: size * 0.9, spans(game.timing, cite: cite.with(game.id))))
  }
  subheading(edition, gettext("Questions at the table"))
  for question in game.questions { block(breakable: false, spacing: 1em)[*#question.ask* #question.answer #see(question)] }
  subheading(edition, gettext("Glossary"))
  for entry in game.glossary { block(breakable: false)[*#entry.term.* #entry.means #see(entry)] }
  for shown in game.tables { block(above: 1.6em, breakable: shown.panels.len() > 1, text(size: size * 0.9, titled-table(edition, shown, read: true))) }
  subheading(edition, gettext("Rulings"))
  set text(size: size * 0.9)
  par[#game.credit #gettext("A rule marked † settles something that the original, the game as it was first written down, leaves open.")]
  for each in rules.filter(each => each.ruling != "") { block(breakable: false)[#display(fill: red, each.number) *#each.title.* #each.ruling] }
  for each in game.departures.filter(each => each.departs) { block(breakable: false)[*#gettext("We changed this.")* #each.text #see(each)] }
}

#let chapter(game, edition, size) = {
  let edition = edition + (colour: game.colour)
  let mark = if edition.variant == "" { gettext("House rule.") } else { edition.variant + "." }
  let on-plate(body) = block(width: 100%, inset: 2.6mm, radius: 2mm, stroke: faint, align(center, body))
  let own(blocks) = written(blocks, edition, odds: game.tables, cite: cite.with(game.id))
  let rules = game.sections.map(section => section.rules).flatten()
  let number-width = calc.max(2, ..rules.map(each => 0.5 * each.number.len())) * 1em
  // A designer's rule may run to pages, so it has a heading and the whole width.
  let own-rule(each) = {
    in-its-direction(each.title, [#heading(level: 3, outlined: false, bookmarked: true, display(size: 1.2em, text(fill: red, each.number) + " " + title-of(each)))#anchor(game.id, each.id)])
    own(if each.text == () { each.body } else { ((kind: "paragraph", spans: each.text), ..each.body) })
    for note in each.notes { club-note(note) }
  }
  let rule(each) = block(breakable: each.notes.len() > 1, above: 1em, in-its-direction(each.title, grid(
    columns: (number-width, 1fr),
    [#display(fill: red, each.number)#anchor(game.id, each.id)],
    {
      [#run-in(each.title) #spans(each.text, cite: cite.with(game.id))#if each.ruling != "" { text(fill: red)[\u{a0}†] }]
      for change in each.changes { block(inset: (left: 2.5mm, y: 0.6mm), stroke: (left: 1pt + red))[*#mark* #change.] }
      for note in each.notes { club-note(note) }
      if each.example != none {
        on-plate(grid(
          columns: (auto, 1fr),
          column-gutter: 4mm,
          align: left + horizon,
          plate(each.example, size * 2.4),
          text(size: size * 0.9)[*#gettext("Example.")* #each.example.caption],
        ))
      }
    },
  )))

  set text(lang: game.language)
  show heading.where(level: 3): set block(above: 1.2em, below: 0.6em)
  pagebreak(weak: true)
  block(width: 100%, below: 1.1em, inset: (bottom: 3mm), stroke: (bottom: 1.2mm + rgb(game.colour)), {
    in-its-direction(game.title, heading(display(size: size * 2.8, fill: rgb(game.colour), with-headroom(game.title))))
  })
  if not game.free_form { par(text(size: size * 1.15, game.premise)) } else { text(size: size * 1.1, [#own(game.before_minute)]) }
  if game.facts != () { par(strong(game.facts.join("  ·  "))) }
  if game.needs != "" { gettext("**You need:** {needs}", needs: game.needs) }
  for note in game.general_notes + game.notes { club-note(note) }
  if game.minute != () { subheading(edition, gettext("Learn it in a minute")) }
  for (at, (line, shown)) in game.minute.zip(game.minute_pictures).enumerate() {
    block(breakable: game.free_form, spacing: 0.9em, in-its-direction(game.minute, grid(
      columns: (auto, 1fr) + if shown != none { (52%,) },
      column-gutter: 2.5mm,
      numbered(at + 1),
      pad(top: 0.38em, if game.free_form { spans(line, cite: cite.with(game.id)) } else { spans(line) }),
      ..if shown != none { (on-plate(plate(shown, size * 2.2)),) },
    )))
  }
  own(game.after_minute)
  for section in game.sections {
    [#section-heading(edition, section)#anchor(game.id, section.id)]
    for note in section.notes { club-note(note) }
    own(section.body)
    for each in section.rules { if game.free_form { own-rule(each) } else { rule(each) } }
  }
  if game.footnotes != () {
    subheading(edition, gettext("Footnotes"))
    let notes = game.footnotes.map(note => [#cite(game.id, (kind: "anchor", id: note.id))#own(note.body)])
    text(size: size * 0.9, enum(spacing: 0.6em, ..notes))
  }
  if game.questions != () { annotations(game, edition, size, rules) } else if game.credit != "" { block(above: 2em, in-its-direction(game.credit, text(size: size * 0.9, game.credit))) }
}

#let contents(entries, game, size) = context {
  block(below: 1.2em, display(size: size * 2.8, fill: rgb(game.colour), gettext("Contents")))
  let number-width = calc.max(2, ..entries.map(each => 0.55 * each.number.len() + 0.4)) * 1em
  let lines = entries.map(each => {
    let target = anchor(game.id, each.id)
    let line = link(target, each.title) + box(width: 1fr, pdf.artifact(repeat(gap: 0.2em, text(weight: 500)[.])))
    let is-bold = not each.is_rule and entries.any(other => other.is_rule)
    block(above: if is-bold { 0.95em } else { 0.55em }, below: 0pt, breakable: false, in-its-direction(each.title, grid(
      columns: (number-width, 1fr, auto),
      column-gutter: (0pt, 0.2em),
      display(fill: red, each.number),
      if is-bold { strong(line) } else { line },
      align(bottom, link(target, page-of(target))),
    )))
  })
  if entries.len() > 36 { columns(2, gutter: 8mm, text(size: 0.92em, lines.join())) } else { lines.join() }
}

#let index(entries, size) = context {
  let lines = entries.map(entry => {
    let main = locate(anchor(entry.game, entry.main)).page()
    let places = entry.rules.map(id => anchor(entry.game, id)).map(target => (locate(target).page(), target))
    let pages = places.sorted(key: array.first).dedup(key: array.first)
    let numbers = pages.map(((page, target)) => link(target, if page == main { strong(str(page)) } else { str(page) }))
    block(spacing: 0.55em, par(hanging-indent: 1em, entry.term + ", " + numbers.join(", ")))
  })
  pagebreak(weak: true)
  block(below: 1.2em, heading(display(size: size * 2.8, gettext("Index"))))
  par(gettext("Bold numbers are the pages that define a term."))
  if lines.len() > 90 { columns(3, gutter: 5mm, text(size: 0.88em, lines.join())) } else {
    grid(columns: (1fr, 1fr), column-gutter: 5mm, ..lines.chunks(calc.ceil(lines.len() / 2)).map(column => column.join()))
  }
}

#let pages(data, edition) = {
  let half = data.at("half", default: false)
  let size = if not half { 10.5pt } else if data.at("tight", default: false) { 8.5pt } else { 9pt }
  set text(size: size)
  set page(
    width: if half { paper-height / 2 } else { paper-width },
    height: if half { paper-width } else { paper-height },
    margin: if half { (x: 13mm, top: 13mm, bottom: 19mm) } else { (x: 24mm, top: 20mm, bottom: 24mm) },
    footer: context text(size: 8pt, edition.label + h(1fr) + strong(str(here().page()))),
  )
  page(footer: none, margin: 14mm, cover(data, edition, size))
  if data.contents != () { contents(data.contents, data.games.first(), size) }
  if data.games.len() > 1 {
    show outline.entry.where(level: 1): set block(above: 1.2em)
    show outline.entry.where(level: 1): set text(weight: "bold")
    outline(title: none, indent: 1em, target: heading.where(outlined: true))
  }
  for game in data.games { chapter(game, edition, size) }
  if data.index != () { index(data.index, size) }
}
