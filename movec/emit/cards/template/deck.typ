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

// From just outside the grid towards the paper's edge, on both sides.
#let ticks(start, paper) = {
  let (near, far) = (start - 1mm, calc.max(start - 6mm, 0mm))
  ((near, far), (paper - near, paper - far))
}

#let crop-marks = place(curve(stroke: 0.3pt + black, ..{
  for x in range(columns).map(column => (x-of(column), x-of(column) + width)).flatten() {
    for (near, far) in ticks(grid-top, paper-height) { (curve.move((x, near)), curve.line((x, far))) }
  }
  for y in range(rows).map(row => (y-of(row), y-of(row) + height)).flatten() {
    for (near, far) in ticks(grid-left, paper-width) { (curve.move((near, y)), curve.line((far, y))) }
  }
}))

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
    for front in faces { cards.push((card, front)) }
  }
  for sheet in cards.chunks(columns * rows) {
    fronts(sheet)
    if duplex != none { backs(sheet) }
  }
}
