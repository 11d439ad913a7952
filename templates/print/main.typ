// Sets one piece, or a whole pack of them, each by its own template.
#import "base.typ": *

#set document(title: job.title, keywords: (job.label,), date: none)
#set text(font: ("Barlow", ..other-fonts), weight: 500, lang: job.language, dir: if job.rtl { rtl } else { ltr }, size: 10pt, fill: ink)
#set text(number-width: "tabular", hyphenate: false, ligatures: false)
#set strong(delta: 200)
#set par(leading: 0.5em, spacing: 0.8em)
#show heading: set text(size: 1em)
#show heading.where(level: 1): set block(spacing: 0pt)
#show heading.where(level: 2): set text(size: 1.3em)
#show heading.where(level: 2): set block(above: 1em, below: 0.55em)

// Spaced out, the letters of most other scripts would fall apart.
#show: body => if script-fonts == () { body } else {
  show other-script: set text(tracking: 0pt)
  body
}

#let emoji = json("emoji.json")
#show: body => if emoji.len() == 0 { body } else {
  show regex(emoji.keys().map(each => each.replace("*", "\\*")).join("|")): found => {
    let (file, name) = emoji.at(found.text)
    box(baseline: 0.17em, inset: (x: 0.04em), image(file, height: 1em, alt: name))
  }
  body
}

// One context for all, so that a part that comes again is not measured again.
#context for part in job.parts {
  import part.template: pages
  let made = pages(part.data, part.edition)
  for _ in range(part.copies) { if part.edition.free_form { breaking-long-words(made) } else { made } }
}
