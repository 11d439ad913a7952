// A game's picture for chat programs, where its title has letters that Barlow cannot draw.
#let (caption, fonts, width) = json("data.json")
#set page(width: auto, height: auto, margin: 0pt)
#set text(font: ("Barlow", ..fonts, "Libertinus Serif"), stretch: 75%, weight: "bold", size: width * 0.09pt, fill: rgb("#f6f1e3"))
#image("picture.svg", width: width * 1pt)
#context place(bottom + center, dy: -width * 0.07pt, text(size: 1em * calc.min(1, width * 0.9pt / measure(caption).width), caption))
