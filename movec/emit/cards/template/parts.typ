// The parts of a card's body.

#import "style.typ": *

#let is-number(figure) = figure.lines.len() == 1 and figure.lines.first().match(regex("^[-+]?\\d+$")) != none

#let figure-of(figure) = {
  let (lines, unit) = figure
  let is-brief = lines.len() == 1 and lines.first().clusters().len() <= 9
  let size = small * if is-number(figure) { 2.5 } else if is-brief { 1.85 } else { 1.35 }
  let values = lines.map(line => box(typed(line))).join(text(weight: "regular", fill: muted, "\u{a0}/ "))
  box(par(leading: 0.25em, {
    caption(figure.label)
    linebreak()
    text(size: size, weight: "bold", top-edge: 0.8em, bottom-edge: -0.08em, values)
    if unit != "" { " " + box(text(bottom-edge: 0pt, typed(unit))) }
  }))
}

// Beside a diagram, only bare numbers share a line.
#let figures-of(figures, stacked) = par(leading: 0.7em, for (place, figure) in figures.enumerate() {
  if place > 0 { if stacked and not is-number(figure) { linebreak() } else { h(1.5em, weak: true) } }
  figure-of(figure)
})

#let cell = (width: 1.42 * small, height: 1.14 * small, gap: 0.14 * small)

#let diagram-of(diagram, color) = {
  set text(size: small)
  let (columns, rows) = diagram
  let label((name, on)) = if on { text(weight: "bold", typed(name)) } else { text(fill: luma(125), typed(name)) }
  grid(
    columns: (auto,) + (cell.width,) * columns.len(),
    rows: cell.height,
    column-gutter: (0.35em, cell.gap),
    row-gutter: cell.gap,
    align: (x, _) => horizon + if x == 0 { right } else { center },
    fill: (x, y) => if x > 0 and y < rows.len() {
      if columns.at(x - 1).last() and rows.at(y).last() { color } else { luma(232) }
    },
    ..rows.map(row => (label(row),) + (none,) * columns.len()).join(),
    caption(diagram.label),
    ..columns.map(label),
  )
}

// The large numbers, with the diagram beside them. A narrow card has the diagram below.
#let lead-of(card) = {
  let color = color-of(card.kind)
  let figures = if card.figures.len() > 0 { figures-of(card.figures, card.diagram != none) }
  let diagram = if card.diagram != none { diagram-of(card.diagram, color) }
  let parts = if figures != none and diagram != none and inner >= 46mm * zoom {
    (grid(columns: (1fr, auto), column-gutter: 0.4em, figures, diagram),)
  } else {
    (figures, diagram).filter(part => part != none)
  }
  parts.map(part => (type: "drawn", content: block(below: 0.6em, part)))
}

#let label-width = small * if deck.language == "ja" { 5.6 } else { 6.1 }

#let label-of(label) = {
  let said = caption(label)
  if measure(said).width < label-width - 2pt { box(width: label-width, said) } else { said + h(0.6em) }
}

#let ladder-of(ladder, color) = {
  let (steps, current) = ladder
  let at(place, content) = if place == current { text(fill: white, content) } else { content }
  grid(
    columns: (label-width,) + ((inner - label-width) / 6,) * steps.len(),
    inset: (y: 0.1em),
    align: (x, _) => if x == 0 { left } else { center },
    fill: (x, _) => if x - 1 == current { color } else if x > 0 { tint(color) },
    caption(ladder.labels.first()),
    ..steps.enumerate().map(((place, step)) => at(place, step.first())),
    caption(ladder.labels.last()),
    ..steps.enumerate().map(((place, step)) => at(place, text(weight: "bold", step.last()))),
  )
}

#let foot-of(foot, color) = {
  let facts = foot.facts.map(((label, value)) => box(caption(label) + h(0.4em) + typed(value)))
  v(0.5em) + v(1fr)
  block(above: 0pt, width: 100%, stroke: (top: 0.4pt + color.lighten(45%)), inset: (top: 0.5em), {
    if facts != () { par(facts.join(h(1.1em, weak: true))) }
    if foot.ladder != none { ladder-of(foot.ladder, color) }
  })
}

#let tag-of(tag, color) = box(
  stroke: 0.6pt + color, radius: 0.7em, inset: (x: 0.55em, y: 0.16em),
  text(size: small, weight: "bold", fill: color, typed(tag)),
)

// Only rows and prose shrink. The other parts are the same size on every card.
#let part-of(part, size, color) = if part.type == "row" {
  par(hanging-indent: label-width, label-of(part.label) + text(size: size, typed(part.text)))
} else if part.type == "prose" {
  block(above: 0.75em, below: 0.6em, par(leading: 0.38 * size, text(size: size, typed(part.text))))
} else if part.type == "rule" {
  block(above: 0.6em, stroke: (left: 1.2pt + color.lighten(45%)), inset: (left: 0.6em), typed(part.text))
} else if part.type == "tags" {
  block(below: 0.55em, par(part.tags.map(tag => tag-of(tag, color)).join(h(0.3em, weak: true))))
} else if part.type == "foot" {
  foot-of(part, color)
} else {
  part.content
}

#let body-of(parts, size, color) = parts.map(part => part-of(part, size, color)).join()
