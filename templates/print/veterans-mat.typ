#import "mats.typ": *

#show: mat
#let pile(name, note) = card-place(block(text(size: 18pt, weight: "bold", name)) + note)
#mat-page(data.game.title, {
  places(
    pile("Stack", [Face down: the cards that you have sent in.]),
    pile("Victor’s pile", [Cards that have won a battle in this campaign.]),
    pile("Fresh pile", [Cards that have not fought in this campaign.]),
    pile("Out", [Captured and tied cards, until the next campaign.]),
  )
  heading(level: 2)[Veterans]
  stack(dir: ltr, spacing: 1.5mm, ..range(1, data.to_win + 1).map(count => {
    let last = count == data.to_win
    circle(radius: 9.2mm, stroke: if last { 2pt + accent } else { 0.8pt + ink }, inset: 0pt, align(center + horizon, {
      text(size: 15pt, weight: "bold", str(count))
      if last { block(above: 1mm, text(size: 8pt, smallcaps[Wins])) }
    }))
  }))
  v(2mm)
  reminder(data.game.card)
})
