#import "base.typ": *

#let pages(data, edition) = sheet(edition, page({
  masthead(edition, gettext("Cards seen"))[#data.game.title. #gettext("Tick a box for each card that you see, your own too. A face-down card is one of the rest.")]
  let most = calc.max(..data.tally.map(row => row.last()))
  let games = data.games
  let across = if most <= 8 { calc.min(most, 4) } else { 6 }
  let side = if most <= 8 { 3.9mm } else { 2.5mm }
  let tick = box(width: side, height: side, radius: side / 5, stroke: hairline)
  table(
    columns: (auto, auto) + (1fr,) * games,
    align: center + horizon,
    inset: 1.2mm,
    stroke: (column, row) => (bottom: if row == 0 { 0.8pt + ink } else { faint }, left: if column > 1 { faint }),
    table.header(..(gettext("Card"), gettext("Value"), ..range(1, games + 1).map(game => gettext("Game {number}", number: game))).map(display)),
    ..data.tally.map(((card, value, copies)) => (
      picture(card, height: 11mm),
      display(size: 14pt, str(value)),
      ..(grid(columns: calc.min(across, copies), gutter: 0.9mm, ..(tick,) * copies),) * games,
    )).flatten(),
  )
}))
