// The parts of a card's body.

#import "style.typ": *

#let (number-size, word-size, list-size) = (2.5 * small, 1.85 * small, 1.35 * small)

#let figure-of(figure, width) = {
  let (lines, unit) = figure
  let is-brief = lines.len() == 1 and bold-width(lines.first(), word-size) <= calc.min(width, 12 * small)
  let size = if not is-brief { list-size } else if figure.is_number { number-size } else { word-size }
  let values = lines.map(line => box(typed(line))).join(h(0.22em) + text(weight: "regular", fill: muted, "/ "))
  box({
    set par(leading: leading)
    caption(figure.label)
    linebreak()
    text(size: size, weight: "bold", top-edge: 0.8em, bottom-edge: -0.08em, values)
    if unit != "" { " " + box(text(bottom-edge: 0pt, typed(unit))) }
  })
}

#let figure-gap = 0.7 * small

#let widest-word(figure) = calc.max(..figure.lines.join(" ").split(" ").map(word => bold-width(word, list-size)))

#let figures-of(figures, width) = {
  let content = figures.map(figure => figure-of(figure, width)).join(h(1.5em, weak: true))
  let fits = calc.max(8 * small, ..figures.map(widest-word)) <= width
  sized({ set par(leading: figure-gap); content }, width) + (type: "lead", fits: fits)
}

#let cell = (width: 1.42 * small, height: 1.14 * small, gap: 0.14 * small)

#let diagram-of(diagram, color) = {
  let (columns, rows) = diagram
  let label((name, on)) = if on { text(weight: "bold", typed(name)) } else { text(fill: luma(120), typed(name)) }
  let names = rows.map(label) + (caption(diagram.label),)
  let names-width = calc.max(..names.map(name => measure(name).width)) + 0.3 * small
  let (across, down) = (cell.width + cell.gap, cell.height + cell.gap)
  let cells(fill, reached) = block(width: columns.len() * across - cell.gap, height: 0pt, curve(fill: fill, ..{
    for (row, (_, is-high)) in rows.enumerate() {
      for (column, (_, is-far)) in columns.enumerate() {
        if (is-high and is-far) == reached { rectangle(column * across, row * down, cell.width, cell.height) }
      }
    }
  }))
  let side(name) = block(width: names-width, height: cell.height, align(right + horizon, name + h(0.25 * small)))
  let axis(column) = block(width: cell.width, height: cell.height, align(center + horizon, label(column)))
  let width = names-width + columns.len() * across
  let content = stack(
    dir: ltr,
    spacing: cell.gap,
    stack(spacing: cell.gap, ..names.map(side)),
    stack(cells(luma(232), false), cells(color, true), rows.len() * down, stack(dir: ltr, spacing: cell.gap, ..columns.map(axis))),
  )
  sized(content, width) + (type: "lead", width: width)
}

// The lines of figures with the diagram beside them, or none if that is too narrow.
#let beside(lines, diagram) = {
  let (contents, height) = ((), -figure-gap)
  for figures in lines {
    let line = figures-of(figures, inner - diagram.width - 0.4 * small)
    if not line.fits { return none }
    contents.push(line.content)
    height += figure-gap + line.height
  }
  let tallest = calc.max(height, diagram.height)
  let content = contents.join(v(figure-gap)) + place(dx: inner - diagram.width, dy: -height, diagram.content)
  ((type: "lead", content: content + v(tallest - height), height: tallest),)
}

// The large numbers and the diagram, as pieces. A narrow card has the diagram below.
#let lead-of(lines, diagram, color) = {
  let drawn = if diagram != none { diagram-of(diagram, color) }
  let together = if drawn != none and lines != () { beside(lines, drawn) }
  if together != none { return together }
  if lines != () { (figures-of(lines.flatten(), inner),) }
  if drawn != none { (drawn,) }
}

#let label-width = small * if deck.language == "ja" { 5.6 } else { 6.1 }

// A value needs room for the longest word that lettering.py leaves whole.
#let has-columns = inner - label-width >= 11 * body-sizes.first()

#let labelled(label, value, size) = if has-columns and measure(caption(label)).width < label-width - 2pt {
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
    let (paper, ink) = if at == ladder.current { (color, white) } else { (none, ink) }
    let numbers = text(fill: ink, points + linebreak() + text(weight: "bold", level))
    column((inner - label-width) / 6, paper, align(center, numbers))
  })
  let labels = column(label-width, none, ladder.labels.map(caption).join(linebreak()))
  sized(stack(dir: ltr, labels, block(fill: tint(color), stack(dir: ltr, ..steps))), inner)
}

#let foot-gap = 0.42 * small
#let divider(color) = line(length: inner, stroke: 0.4pt + color.lighten(45%)) + v(foot-gap)
#let (after-label, between-facts) = (h(0.4em), h(1.1em, weak: true))

// A line breaks between facts, and inside one only if it is longer than a line.
#let foot-of(foot, color) = {
  let piece = (content: none, height: -foot-gap)
  if foot.facts != () {
    let facts = for (label, value) in foot.facts { (box(caption(label) + after-label + typed(value)),) }
    piece = paragraph(facts.join(between-facts), small, leading, foot.at("lines", default: none))
  }
  if foot.ladder != none {
    let ladder = ladder-of(foot.ladder, color)
    piece.content += if foot.facts != () { v(foot-gap) } + ladder.content
    piece.height += foot-gap + ladder.height
  }
  piece + (content: divider(color) + piece.content, height: foot-gap + piece.height)
}

#let tag-of(tag, color) = box(
  stroke: 0.6pt + color,
  radius: 0.7em,
  inset: (x: 0.55em, y: 0.16em),
  text(weight: "bold", fill: color, typed(tag)),
)

#let tags-of(part, color) = sized(part.tags.map(tag => tag-of(tag, color)).join(h(0.3em, weak: true)), inner)

// The parts that hold a passage are drawn in the type of `body-sizes.at(step)`.
#let row-of(part, step, color) = sized(labelled(part.label, part.text, body-sizes.at(step)), inner)

#let rule-of(part, step, color) = {
  sized(block(stroke: (left: 1.2pt + color.lighten(45%)), inset: (left: 0.6em), typed(part.text)), inner)
}

#let prose-of(part, step, color) = {
  let size = body-sizes.at(step)
  let lines = if "lines" in part { part.lines.at(step) }
  paragraph(text(size: size, typed(part.text)), size, 0.38 * size, lines)
}

#let fixed-parts = (tags: tags-of, foot: foot-of)
#let passages = (row: row-of, rule: rule-of, prose: prose-of)
