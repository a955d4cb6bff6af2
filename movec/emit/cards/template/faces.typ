// The two faces of a card. Each is drawn from the corner where it is cut, and its color runs into the bleed.

#import "style.typ": *
#import "parts.typ": lead-of
#import "fit.typ": continued, shrunk

#let mark-size = 6.4mm * calc.clamp(ratio, 0.75, 2)
#let names-left = margin + mark-size + 2mm * zoom
#let names-width = width - names-left - margin
#let pad = 1.7mm * zoom

// The name takes one line if it can do so at a fair size.
#let names-of(card) = {
  let name(size) = text(size: size, weight: "bold", typed(card.name))
  let (largest, least) = (13pt * calc.clamp(ratio, 0.8, 2), 9pt * calc.clamp(ratio, 0.85, 2))
  let natural = calc.max(measure(name(largest)).width, 1pt)
  par(leading: 0.25em, {
    name(largest * calc.clamp(0.98 * names-width / natural, least / largest, 1))
    if card.other_name != "" { linebreak() + text(size: small, typed(card.other_name)) }
  })
}

#let strip-of(category, rating, number, color) = {
  set text(size: 7.5pt * zoom, weight: "bold")
  let counter = if number != none { h(0.7em) + box(fill: color, outset: (y: 0.12em), inset: (x: 0.4em), text(fill: white, number)) }
  grid(columns: (1fr, auto), column-gutter: 0.5em, text(fill: color, typed(category)), typed(rating) + counter)
}

#let footer-of(footer, footnote) = if footer != "" or footnote != "" {
  grid(columns: (1fr, auto), column-gutter: 0.5em, align: bottom, caption(footer), caption(footnote))
}

#let band(top, tall, color) = place(dx: -bleed, dy: top, rect(width: width + 2 * bleed, height: tall, fill: color))
#let at(x, y, width, content) = place(dx: x, dy: y, block(width: width, content))

// Every front that one move takes; none if its text has no room.
#let fronts-of(card) = {
  let color = color-of(card.kind)
  let names = text(fill: white, names-of(card))
  let names-height = height-of(names, width: names-width)
  let head-room = calc.max(names-height, 8mm * calc.clamp(ratio, 0.8, 2))
  let head-top = margin - 0.8mm
  let head = head-top + head-room + pad
  let strip(number) = strip-of(card.category, card.rating, number, color)
  let strip-height(number) = calc.max(height-of(strip(number)), 7.5pt * zoom) + pad
  let footer = footer-of(card.footer, card.footnote)
  let footer-top = height - head-top - height-of(footer)
  let room(number) = footer-top - head - strip-height(number) - 1.9 * pad

  let front(body, number) = {
    band(-bleed, bleed + head, color)
    band(head, strip-height(number), tint(color))
    place(dx: margin, dy: head-top + (head-room - mark-size) / 2, mark(card.kind, mark-size, white))
    at(names-left, head-top + (head-room - names-height) / 2, names-width, names)
    at(margin, head + pad / 2, inner, strip(number))
    place(dx: margin, dy: head + strip-height(number) + 1.2 * pad, block(width: inner, height: room(number), body))
    at(margin, footer-top, inner, footer)
  }

  let parts = lead-of(card) + card.body
  let body = shrunk(parts, room(none), color)
  if body != none { return (front(body, none),) }
  let bodies = continued(parts, room("8888/8888"), color)
  if bodies == none { return none }
  bodies.enumerate(start: 1).map(((number, body)) => front(body, str(number) + "/" + str(bodies.len())))
}

// Nothing on a back lies near its edge, so a printer's drift does not show.
#let back-of(card) = {
  let color = color-of(card.kind)
  let side = calc.min(width, height) * 0.36
  band(-bleed, height + 2 * bleed, tint(color))
  place(dx: margin, dy: margin, block(width: inner, height: height - 2 * margin, align(center + horizon, stack(
    spacing: side / 7,
    box(width: side, height: side, radius: 50%, fill: color, mark(card.kind, side * 0.6, white)),
    text(size: 11pt * calc.clamp(ratio, 0.7, 2), weight: "bold", fill: color, typed(card.name)),
    caption(deck.title),
  ))))
}
