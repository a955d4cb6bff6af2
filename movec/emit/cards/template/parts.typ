// The parts of a card's body. Sizes in em shrink with the card's text.

#import "style.typ": *

#let figure-of(figure, color) = {
  let (lines, unit) = figure
  let longest = calc.max(..lines.map(line => line.len()))
  let size = if lines.len() > 1 { 1.2em } else if longest <= 3 { 2.1em } else if longest <= 14 { 1.55em } else { 1.3em }
  box(par(leading: 0.2em, {
    caption(figure.label)
    linebreak()
    text(size: size, weight: "bold", top-edge: 0.8em, bottom-edge: -0.08em, lines.map(typed).join(linebreak()))
    if unit != "" { " " + text(size: small, bottom-edge: 0pt, typed(unit)) }
  }))
}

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
  let figures = if card.figures.len() > 0 {
    par(leading: 0.5em, card.figures.map(figure => figure-of(figure, color)).join(h(1.1em, weak: true)))
  }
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
  block(above: 0.55em, below: 0.55em, grid(
    columns: (label-width,) + (1fr,) * steps.len(),
    inset: (y: 0.13em),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    fill: (x, _) => if x - 1 == current { color } else if x > 0 { tint(color) },
    caption(ladder.labels.first()),
    ..steps.enumerate().map(((place, step)) => at(place, text(size: small, step.first()))),
    caption(ladder.labels.last()),
    ..steps.enumerate().map(((place, step)) => at(place, text(weight: "bold", step.last()))),
  ))
}

#let tag-of(tag, color) = box(
  stroke: 0.6pt + color, radius: 0.7em, inset: (x: 0.55em, y: 0.16em),
  text(size: small, weight: "bold", fill: color, typed(tag)),
)

#let part-of(part, color) = if part.type == "row" {
  par(hanging-indent: label-width, label-of(part.label) + typed(part.text))
} else if part.type == "prose" {
  block(above: 0.7em, below: 0.6em, par(leading: 0.42em, typed(part.text)))
} else if part.type == "rule" {
  block(above: 0.55em, stroke: (left: 1.2pt + color.lighten(45%)), inset: (left: 0.6em), text(size: small, typed(part.text)))
} else if part.type == "tags" {
  block(below: 0.55em, par(part.tags.map(tag => tag-of(tag, color)).join(h(0.3em, weak: true))))
} else if part.type == "ladder" {
  ladder-of(part, color)
} else {
  part.content
}

#let body-of(parts, size, color) = {
  set text(size: size)
  parts.map(part => part-of(part, color)).join()
}
