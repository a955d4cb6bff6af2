// The parts of a card's body.

#import "style.typ": *

#let is-number(figure) = figure.lines.len() == 1 and figure.lines.first().match(regex("^[-+]?\d+$")) != none

#let (number-size, word-size, list-size) = (2.5 * small, 1.85 * small, 1.35 * small)

#let figure-of(figure, width) = {
  let (lines, unit) = figure
  let is-brief = lines.len() == 1 and bold-width(lines.first(), word-size) <= calc.min(width, 12 * small)
  let size = if not is-brief { list-size } else if is-number(figure) { number-size } else { word-size }
  let values = lines.map(line => box(typed(line))).join(h(0.22em) + text(weight: "regular", fill: muted, "/ "))
  box(spaced(leading, {
    caption(figure.label)
    linebreak()
    text(size: size, weight: "bold", top-edge: 0.8em, bottom-edge: -0.08em, values)
    if unit != "" { " " + box(text(bottom-edge: 0pt, typed(unit))) }
  }))
}

// Beside a diagram, only bare numbers share a line.
#let figures-of(figures, stacked, width) = {
  let lines = ()
  for figure in figures {
    let starts-line = lines == () or (stacked and not is-number(figure))
    if starts-line { lines.push(none) } else { lines.last() += h(1.5em, weak: true) }
    lines.last() += figure-of(figure, width)
  }
  column-of(for line in lines { (sized(spaced(0.7 * small, line), width),) }, 0.7 * small)
}

#let cell = (width: 1.42 * small, height: 1.14 * small, gap: 0.14 * small)

#let diagram-of(diagram, color) = {
  let (columns, rows) = diagram
  let label((name, on)) = if on { text(weight: "bold", typed(name)) } else { text(fill: luma(120), typed(name)) }
  let names = rows.map(label) + (caption(diagram.label),)
  let names-width = calc.max(..names.map(name => measure(name).width))
  let lines = rows.map(((_, is-high)) => columns.map(((_, is-far)) => {
    block(width: cell.width, height: cell.height, fill: if is-high and is-far { color } else { luma(232) })
  }))
  let axis(column) = block(width: cell.width, height: cell.height, align(center + horizon, label(column)))
  lines.push(columns.map(axis))
  let width = names-width + 0.3 * small + columns.len() * (cell.width + cell.gap)
  sized(stack(spacing: cell.gap, ..names.zip(lines).map(((name, cells)) => stack(
    dir: ltr,
    spacing: cell.gap,
    block(width: names-width + 0.3 * small, height: cell.height, align(right + horizon, name + h(0.25 * small))),
    ..cells,
  ))), width)
}

#let widest-word(figure) = calc.max(..figure.lines.join(" ").split(" ").map(word => bold-width(word, list-size)))

// The large numbers, with the diagram beside them. A narrow card has the diagram below.
#let lead-of(figures, diagram, color) = {
  let drawn = if diagram != none { diagram-of(diagram, color) }
  let gap = 0.4 * small
  let needed = calc.max(8 * small, ..figures.map(widest-word))
  let parts = if figures != () and drawn != none and needed <= inner - drawn.width - gap {
    let beside = figures-of(figures, true, inner - drawn.width - gap)
    let content = stack(dir: ltr, spacing: gap, beside.content, drawn.content)
    ((content: content, height: calc.max(beside.height, drawn.height)),)
  } else {
    (if figures != () { figures-of(figures, false, inner) }, drawn)
  }
  let lead = ()
  for part in parts { if part != none { lead.push(part + (type: "lead")) } }
  lead
}

#let label-width = small * if deck.language == "ja" { 5.6 } else { 6.1 }

// A value needs room for the longest word that lettering.py leaves whole.
#let has-columns = inner - label-width >= 11 * body-sizes.first()

#let row-of(label, value, size) = if has-columns and measure(caption(label)).width < label-width - 2pt {
  // The label is smaller than its value, and stands on the same baseline.
  let label = block(width: label-width, text(top-edge: 0.86 * size, caption(label)))
  stack(dir: ltr, label, block(width: inner - label-width, text(size: size, typed(value))))
} else {
  caption(label) + h(0.6em) + text(size: size, typed(value))
}

#let ladder-of(ladder, color) = {
  let label-width = if has-columns { label-width } else { 3.8 * small }
  let column(width, fill, content) = block(width: width, fill: fill, inset: (y: 0.12em), content)
  let steps = ladder.steps.enumerate().map(((at, (points, level))) => {
    let (paper, ink) = if at == ladder.current { (color, white) } else { (tint(color), ink) }
    let numbers = text(fill: ink, points + linebreak() + text(weight: "bold", level))
    column((inner - label-width) / 6, paper, align(center, numbers))
  })
  sized(stack(dir: ltr, column(label-width, none, ladder.labels.map(caption).join(linebreak())), ..steps), inner)
}

#let fact-of((label, value)) = {
  let content = caption(label) + h(0.4em) + typed(value)
  let width = measure(content).width + 0.1pt
  if width > inner { return sized(content, inner) }
  (content: block(width: width, height: small, content), width: width, height: small)
}

#let fact-gap = 1.1 * small
#let line-of(facts) = (
  content: stack(dir: ltr, spacing: fact-gap, ..for fact in facts { (fact.content,) }),
  height: facts.first().height,
)

// As many whole facts on each line as fit.
#let facts-of(facts) = {
  let (lines, free) = ((), 0pt)
  for fact in facts.map(fact-of) {
    if fact.width > free { (lines, free) = (lines + ((),), inner) }
    lines.last().push(fact)
    free -= fact.width + fact-gap
  }
  column-of(lines.map(line-of), leading)
}

#let divider(color) = (content: line(length: inner, stroke: 0.4pt + color.lighten(45%)), height: 0pt)

#let foot-of(foot, color) = {
  let parts = (divider(color),)
  if foot.facts != () { parts.push(facts-of(foot.facts)) }
  if foot.ladder != none { parts.push(ladder-of(foot.ladder, color)) }
  column-of(parts, 0.42 * small)
}

#let tag-of(tag, color) = box(
  stroke: 0.6pt + color,
  radius: 0.7em,
  inset: (x: 0.55em, y: 0.16em),
  text(weight: "bold", fill: color, typed(tag)),
)

// The space that each type of part wants above and below it.
#let gaps = (lead: 0.65, tags: 0.55, row: 0.33, prose: 0.7, rule: 0.6, foot: 0.6)

// A part, ready to stack. Only rows and prose shrink: the other parts are the same size on every card.
#let measured(part, size, color) = {
  let drawn = if part.type == "row" {
    sized(row-of(part.label, part.text, size), inner)
  } else if part.type == "prose" {
    sized(spaced(0.38 * size, text(size: size, typed(part.text))), inner)
  } else if part.type == "rule" {
    sized(block(stroke: (left: 1.2pt + color.lighten(45%)), inset: (left: 0.6em), typed(part.text)), inner)
  } else if part.type == "tags" {
    sized(part.tags.map(tag => tag-of(tag, color)).join(h(0.3em, weak: true)), inner)
  } else if part.type == "foot" {
    foot-of(part, color)
  } else {
    part
  }
  drawn + (gap: gaps.at(part.type) * small, sinks: part.type == "foot")
}
