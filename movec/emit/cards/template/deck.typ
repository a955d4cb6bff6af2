// Cards laid out on sheets. The data comes as JSON in `sys.inputs.deck`; see card.py and paper.py.

#import "style.typ": *
#import "faces.typ": back-of, fronts-of

#let (columns, rows, duplex, crop_marks) = deck.sheet
#let (paper-width, paper-height) = deck.sheet.paper.map(side => side * 1mm)
#let (grid-left, grid-top) = deck.sheet.corner.map(side => side * 1mm)
#let (back-right, back-down) = deck.sheet.back_offset.map(side => side * 1mm)

// With no date, the same deck is the same bytes.
#set document(title: deck.title.replace("\u{200b}", ""), date: none)
#set page(width: paper-width, height: paper-height, margin: 0pt)
#set text(
  font: deck.fonts, lang: deck.language, size: small, fill: ink,
  top-edge: 0.86em, bottom-edge: -0.14em, hyphenate: false, overhang: false,
)
#set par(leading: leading, linebreaks: "simple")

#let x-of(column) = grid-left + bleed + column * (width + 2 * bleed)
#let y-of(row) = grid-top + bleed + row * (height + 2 * bleed)

#let crop-marks = {
  let (near, far) = (1mm, 6mm)
  let segment(from, to) = (curve.move(from), curve.line(to))
  let across(start, side) = (start, start + side)
  let xs = range(columns).map(column => across(x-of(column), width)).join()
  let ys = range(rows).map(row => across(y-of(row), height)).join()
  let (right, bottom) = (paper-width - grid-left, paper-height - grid-top)
  let ticks = xs.map(x => segment((x, grid-top - near), (x, calc.max(grid-top - far, 0mm))) + segment((x, bottom + near), (x, calc.min(bottom + far, paper-height))))
  ticks += ys.map(y => segment((grid-left - near, y), (calc.max(grid-left - far, 0mm), y)) + segment((right + near, y), (calc.min(right + far, paper-width), y)))
  place(curve(stroke: 0.3pt + black, ..ticks.join()))
}

// Cards that touch also get a line to cut along with scissors.
#let outlined = crop_marks and bleed == 0mm
#let outline = rect(width: width, height: height, stroke: 0.25pt + faint)

#let fronts(cards) = page({
  for (at, (_, front)) in cards.enumerate() {
    let (x, y) = (x-of(calc.rem(at, columns)), y-of(calc.quo(at, columns)))
    place(dx: x, dy: y, front)
    if outlined { place(dx: x, dy: y, outline) }
  }
  if crop_marks { crop-marks }
})

// Flipping on the long edge swaps left and right. On the short edge it swaps top and bottom, and turns each card.
#let backs(cards) = page(for (at, (card, _)) in cards.enumerate() {
  let (column, row, back) = (calc.rem(at, columns), calc.quo(at, columns), back-of(card))
  if duplex == "long" { column = columns - 1 - column } else { (row, back) = (rows - 1 - row, rotate(180deg, back)) }
  place(dx: x-of(column) + back-right, dy: y-of(row) + back-down, back)
})

#context {
  let cards = ()
  for (at, card) in deck.cards.enumerate() {
    let faces = fronts-of(card)
    if faces == none { panic("no room on card " + str(at)) }
    cards += faces.map(front => (card, front))
  }
  for sheet in cards.chunks(columns * rows) {
    fronts(sheet)
    if duplex != none { backs(sheet) }
  }
}
