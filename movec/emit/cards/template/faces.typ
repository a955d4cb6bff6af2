// The two faces of a card. Each is drawn from the corner where it is cut, and its color runs into the bleed.

#import "style.typ": *
#import "parts.typ": lead-of
#import "fit.typ": continued, shrunk

#let mark-size = 6.4mm * calc.clamp(ratio, 0.75, 2)
#let names-left = margin + mark-size + 2mm * zoom
#let names-width = width - names-left - margin
#let pad = 1.7mm * zoom
#let edge = margin - 0.8mm
#let (largest-name, smallest-name) = (13pt * calc.clamp(ratio, 0.8, 2), 9pt * calc.clamp(ratio, 0.8, 2))

// The name takes one line if it can do so at a fair size.
#let names-of(name, other-name) = {
  // Most names fit even if every character is a full square, and need no measuring.
  let squares = calc.max(name.clusters().len() * largest-name, other-name.clusters().len() * small)
  let is-short = squares < 0.95 * names-width
  let scale = if is-short { 1 } else { 0.98 * names-width / calc.max(bold-width(name, largest-name), 1pt) }
  let size = largest-name * calc.clamp(scale, smallest-name / largest-name, 1)
  let below = if other-name != "" { linebreak() + typed(other-name) }
  let names = text(fill: white, text(size: size, weight: "bold", typed(name)) + below)
  if not is-short { return sized(names, names-width) }
  (content: names, height: if below == none { size } else { size + leading + small })
}

#let head-of(name, other-name, kind) = {
  let names = names-of(name, other-name)
  let tall = calc.max(names.height, 8mm * calc.clamp(ratio, 0.8, 2))
  let content = block(
    width: width,
    height: edge + tall + pad,
    fill: color-of(kind),
    outset: (x: bleed, top: bleed),
    inset: (left: margin, top: edge, bottom: pad),
    align(horizon, stack(dir: ltr, spacing: 2mm * zoom, mark(kind, mark-size, white), names.content)),
  )
  (content: content, height: edge + tall + pad)
}

// One text at each end of a line. The left one wraps.
#let apart(first, last) = {
  let last = box(last)
  let last-width = calc.min(measure(last).width, 0.6 * inner)
  stack(dir: ltr, block(width: inner - last-width, inset: (right: 0.5em), first), block(width: last-width, last))
}

#let strip-of(category, rating, number, color) = {
  let counter = if number != none {
    h(0.7em) + box(fill: color, outset: (y: 0.12em), inset: (x: 0.4em), text(fill: white, number))
  }
  let bold = text.with(size: 7.5pt * zoom, weight: "bold")
  let words = if category != "" or rating != "" or number != none {
    apart(bold(fill: color, typed(category)), bold(typed(rating) + counter))
  }
  sized(block(width: width, fill: tint(color), outset: (x: bleed), inset: (x: margin, y: pad / 2), words), width)
}

#let footer-of(footer, footnote) = {
  sized(block(inset: (x: margin, bottom: edge), apart(caption(footer), caption(footnote))), width)
}

#let padding = (x: margin, top: 1.2 * pad, bottom: 0.7 * pad)

// All of a front but its body, and the room that is left for that.
#let frame-of(card, number) = {
  let head = head-of(card.name, card.other_name, card.kind)
  let strip = strip-of(card.category, card.rating, number, color-of(card.kind))
  let footer = footer-of(card.footer, card.footnote)
  let space = height - head.height - strip.height - footer.height
  let room = space - padding.top - padding.bottom
  (above: (head.content, strip.content), below: footer.content, space: space, room: room)
}

#let front-of(frame, body) = {
  stack(..frame.above, block(width: width, height: frame.space, inset: padding, body), frame.below)
}

// Every front that one move takes; none if its text has no room.
#let fronts-of(card) = {
  let (color, frame) = (color-of(card.kind), frame-of(card, none))
  let parts = lead-of(card.figures, card.diagram, color) + card.body
  let body = shrunk(parts, frame.room, color)
  if body != none { return (front-of(frame, body),) }
  let bodies = continued(parts, frame-of(card, "888/888").room, color)
  if bodies == none { return none }
  for (number, body) in bodies.enumerate(start: 1) {
    (front-of(frame-of(card, str(number) + "/" + str(bodies.len())), body),)
  }
}

// Nothing on a back lies near its edge, so a printer's drift does not show.
#let back-of(card) = {
  let color = color-of(card.kind)
  let side = calc.min(width, height) * 0.36
  block(width: width, height: height, fill: tint(color), outset: bleed, inset: margin, align(center + horizon, stack(
    spacing: side / 7,
    box(width: side, height: side, radius: 50%, fill: color, mark(card.kind, side * 0.6, white)),
    text(size: 11pt * calc.clamp(ratio, 0.7, 2), weight: "bold", fill: color, typed(card.name)),
    caption(deck.title),
  )))
}
