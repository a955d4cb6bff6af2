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
  let bold(size) = text(size: size, weight: "bold", typed(name))
  let names(size) = text(fill: white, bold(size) + if other-name != "" { linebreak() + typed(other-name) })
  // Most names fit even if every character is a full square, and need no measuring.
  if calc.max(name.clusters().len() * largest-name, other-name.clusters().len() * small) < 0.95 * names-width {
    return (content: names(largest-name), height: largest-name + if other-name != "" { leading + small } else { 0pt })
  }
  let scale = 0.98 * names-width / calc.max(measure(bold(largest-name)).width, 1pt)
  sized(names(largest-name * calc.clamp(scale, smallest-name / largest-name, 1)), names-width)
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

// Every front that one move takes; none if its text has no room.
#let fronts-of(card) = {
  let color = color-of(card.kind)
  let (head, footer) = (head-of(card.name, card.other_name, card.kind), footer-of(card.footer, card.footnote))
  let strip(number) = strip-of(card.category, card.rating, number, color)
  let space(strip) = height - head.height - strip.height - footer.height
  let padding = (x: margin, top: 1.2 * pad, bottom: 0.7 * pad)
  let room(strip) = space(strip) - padding.top - padding.bottom
  let front(strip, body) = stack(
    head.content,
    strip.content,
    block(width: width, height: space(strip), inset: padding, body),
    footer.content,
  )

  let parts = lead-of(card.figures, card.diagram, color) + card.body
  let body = shrunk(parts, room(strip(none)), color)
  if body != none { return (front(strip(none), body),) }
  let bodies = continued(parts, room(strip("888/888")), color)
  if bodies == none { return none }
  bodies.enumerate(start: 1).map(((number, body)) => front(strip(str(number) + "/" + str(bodies.len())), body))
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
