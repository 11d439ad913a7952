// What every piece shares. All text arrives in data.json as strings, which Typst never reads as markup.
#let job = json("data.json")
#let (paper-width, paper-height) = if job.paper == "a4" { (210mm, 297mm) } else { (215.9mm, 279.4mm) }
#let (ink, red, gold, olive) = (rgb("#1f231b"), rgb("#b3321e"), rgb("#e2b64b"), rgb("#3b4629"))
#let script-fonts = json("fonts.json")
// Barlow has only Latin letters. A font for another script may have Greek and Cyrillic too, but not at their best.
#let other-fonts = ((name: "Libertinus Serif", covers: regex("[\\p{Latin}\\p{Greek}\\p{Cyrillic}]")), ..script-fonts, "Libertinus Serif")
#let hairline = 0.4pt + ink
#let faint = 0.25pt + luma(150)

// A message in the piece's language. Its holes take text, numbers or content, and `**` marks what is bold.
#let filled(message, holes) = message.split("**").enumerate().map(((at, run)) => {
  let parts = run.split(regex("[{}]")).enumerate().map(((at, part)) => {
    let value = if calc.even(at) { part } else { holes.at(lower(part.split(":").first())) }
    if type(value) == int { str(value) } else { value }
  })
  if calc.odd(at) { strong(parts.join()) } else { parts.join() }
}).join()
#let gettext(message, ..holes) = filled(job.words.at(message, default: message), holes.named())
#let pgettext(where, message, ..holes) = filled(job.words.at(where + "\u{4}" + message, default: message), holes.named())
// One line, made smaller if it is wider than its room.
#let squeezed(body, width) = context {
  let wide = measure(body).width
  if wide <= width { body } else { box(scale(width / wide * 100%, reflow: true, box(width: wide, body))) }
}

#let display(body, ..options) = text(stretch: 75%, weight: "bold", ..options, body)
#let eyebrow(body, size: 7pt) = text(size: size, weight: "bold", tracking: 0.08em, fill: red, upper(body))
#let picture(art, ..options) = image(bytes(art.svg), format: "svg", alt: art.alt, ..options)

// Whether a text, its spans or a block runs from right to left. kit/directions.py has marked those that do.
#let is-rtl(source) = if type(source) == str { source.starts-with("\u{2067}") } else if type(source) == array {
  source.filter(is-rtl).len() * 2 > source.len()
} else { source.at("rtl", default: false) }
// Sets `body` in the direction of `source`. That also mirrors its grids and lists.
#let in-its-direction(source, body) = if is-rtl(source) {
  set align(start)
  text(dir: rtl, body)
} else { text(dir: ltr, body) }
// Our own words, within a paragraph that may run the other way.
#let ours(body) = text(dir: ltr, body)

// A long word must break rather than run out of its column. Scripts without spaces have their own ways to break, and
// those that join their letters may break only where two do not join.
#let breaking-long-words(body, letters: 24) = {
  let spaced = "[\\S--\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Thai}\\p{Lao}\\p{Khmer}\\p{Myanmar}\\p{Tibetan}\u{200b}]"
  show regex(spaced + "{" + str(letters) + ",}"): word => if word.text.contains(regex("[\\p{Arabic}\\p{Syriac}\\p{Nko}\\p{Mongolian}\\p{Adlam}]")) {
    word.text.replace(regex("(\u{200c}|[اأإآدذرزژوؤةے]\\p{M}*)"), joint => joint.text + sym.zws)
  } else { word.text.clusters().join(sym.zws) }
  body
}

// A word that is too short to be broken may still be too wide for a card.
#let shrinking-wide-words(body, width) = {
  show regex("\\b[\\p{Latin}\\p{Cyrillic}\\p{Greek}]{13,23}\\b"): word => context text(size: 1em * calc.min(1, width / measure(word).width), word)
  body
}

// What Barlow and Libertinus do not set.
#let other-script = regex("[\\p{L}\\p{M}\u{200c}\u{200d}--\\p{Latin}\\p{Greek}\\p{Cyrillic}]+")
// In large type, its tails and accents would reach the next line.
#let with-headroom(body) = if script-fonts == () { body } else {
  show other-script: set text(top-edge: "bounds", bottom-edge: "bounds")
  body
}

// A designer's cover stands alone, in place of the cards.
#let fan(cards, width) = if cards.first().at("is_cover", default: false) { picture(cards.first(), width: width * 3.2, height: width * 2, fit: "contain") } else { stack(dir: ltr, spacing: -width / 10, ..cards.enumerate().map(((at, card)) => {
  let step = at - (cards.len() - 1) / 2
  move(dy: step * step * width / 15, rotate(step * 9deg, picture(card, width: width)))
})) }
#let qr(edition, size) = if edition.qr != none {
  link(edition.address, picture((svg: edition.qr, alt: gettext("QR code for the odds page")), width: size))
}

#let logo(edition, height) = if edition.logo {
  let drawn(height) = image("logo.png", height: height, alt: gettext("The club’s logo"))
  // A wide one is made lower.
  context drawn(height * calc.min(1, 2 * height / measure(drawn(height)).width))
}
#let club-note(body, number: "") = block(inset: (left: 2mm, y: 0.5mm), spacing: 0.6em, stroke: (left: 1pt + gold), ours({
  strong(if number == "" { gettext("Club note.") } else { gettext("Club note on rule {number}.", number: number) })
  if is-rtl(body) { block(above: 0.6em, width: 100%, in-its-direction(body, breaking-long-words(body))) } else { " " + breaking-long-words(body) }
}))

#let club-title(edition) = with-headroom(breaking-long-words(edition.title, letters: 14))

// A designer's picture: as large as a screen would show it, if the column and the page allow.
#let own-picture(part) = {
  let (file, width, height, icon) = part.picture
  let alt = if part.text.trim() == "" { gettext("A picture") } else { part.text }
  let within(tallest) = layout(space => image(file, width: width * calc.min(0.62pt, space.width / width, tallest / height), alt: alt))
  if icon { box(baseline: 0.2em, image(file, height: calc.min(1.1, 12 * height / width) * 1em, alt: alt)) } else if part.picture.at("alone", default: false) {
    block(width: 100%, spacing: 0.6em, align(center, box(within(0.38 * paper-height))))
  } else { box(baseline: 40%, inset: 0.5pt, within(0.2 * paper-height)) }
}

#let looks = (
  strong: strong, em: emph, s: strike, u: underline, sup: super.with(typographic: false), sub: sub.with(typographic: false),
  mark: highlight.with(fill: gold.lighten(55%)),
  code: text.with(font: ((name: "DejaVu Sans Mono", covers: regex("\\P{Arabic}")), ..other-fonts), weight: 400, size: 0.85em),
)
#let marked(marks, body) = marks.fold(body, (inner, mark) => looks.at(mark)(inner))

// A link that a designer has worded keeps its words.
#let by-number(part) = if part.kind != "link" { none } else if part.text != "" and "marks" in part { part.text } else { gettext("rule {number}", number: part.number) }

// What goes before and after spans, so that they keep their direction in a table or a list of either kind.
#let isolates(parts) = if parts == () or "rtl" not in parts.first() { (none, none) } else {
  (if is-rtl(parts) { "\u{2067}" } else { "\u{2066}" }, "\u{2069}")
}

#let stands-alone(part) = part != none and part.kind == "picture" and not part.picture.icon and part.picture.at("alone", default: false)

// `cite` sets a link or a footnote's mark, and marks an anchor.
#let spans(parts, cite: by-number) = isolates(parts).first() + for (at, part) in parts.enumerate() {
  let body = if part.kind == "text" { part.text } else if part.kind == "strong" { strong(part.text) } else if part.kind == "web" {
    link(part.address, underline(part.text))
  } else if part.kind == "break" {
    if not stands-alone(parts.at(at - 1)) and not stands-alone(parts.at(at + 1, default: none)) { isolates(parts).last() + linebreak() + isolates(parts).first() }
  } else if part.kind == "picture" { own-picture(part) } else { cite(part) }
  if "marks" in part { marked(part.marks, body) } else { body }
} + isolates(parts).last()

// Typst lets content spill without a word, so every box of fixed size is measured.
// The body is set in the first of `sizes` that fits.
// It measures in its caller's context, and so only once however many copies are made of the result.
#let fitted(what, width, height, body, sizes: (1em,)) = {
  let (needed, size) = (0pt, none)
  for each in sizes {
    size = each
    needed = measure(block(width: width, text(size: size, body))).height
    if needed <= height { break }
  }
  assert(needed <= height, message: what + " overflows its space by " + str(calc.ceil((needed - height).mm())) + " mm.")
  block(width: width, height: height, text(size: size, body))
}

#let fit(..options) = context fitted(..options)

#let sheet(edition, landscape: false, margin: 13mm, size: 10pt, small: 8pt, body) = {
  set text(size: size)
  set page(
    width: if landscape { paper-height } else { paper-width },
    height: if landscape { paper-width } else { paper-height },
    margin: (rest: margin, bottom: 10mm + 2 * small),
    footer: text(size: small, edition.label + " · Field Manual"),
    footer-descent: small,
  )
  body
}

#let masthead(edition, title, subtitle, size: 26pt, small: 8pt, code: 22mm) = block(
  below: 1em,
  width: 100%,
  stroke: (bottom: 1.2mm + rgb(edition.colour)),
  inset: (bottom: 2.5mm),
  grid(
    columns: (1fr, auto),
    align: bottom,
    column-gutter: 4mm,
    {
      if edition.title != title { block(below: 2.2mm, text(size: small, weight: "bold", tracking: 0.04em, fill: red, club-title(edition))) }
      heading(display(size: size, fill: rgb(edition.colour), with-headroom(upper(title))))
      if subtitle != none { block(above: 2.8mm, subtitle) }
    },
    qr(edition, code),
  ),
)

#let subheading(edition, title, ..options) = heading(level: 2, ..options, display(fill: rgb(edition.colour), upper(title)))
#let title-of(place, cite: by-number) = if place.at("heading", default: ()) == () { place.title } else { spans(place.heading, cite: cite) }
#let section-heading(edition, section) = in-its-direction(section.title, subheading(edition, section.number + " · " + title-of(section)))

#let numbered(at, size: 1.5em, fill: red) = circle(radius: size / 2, fill: fill, inset: 0pt, align(center + horizon, display(fill: white, str(at))))
#let steps(lines, gap: 0.8em) = in-its-direction(lines, grid(
  columns: (auto, 1fr),
  column-gutter: 0.6em,
  row-gutter: gap,
  ..lines.enumerate().map(((at, line)) => (numbered(at + 1), pad(top: 0.38em, spans(line)))).flatten(),
))
