// Fit a body on its card: shrink it, and if the smallest size is not enough, go on to more cards.

#import "style.typ": *
#import "parts.typ": measured

// No card holds this many bytes, so an endless sentence is never measured whole.
#let most-bytes = calc.ceil(8 * (width / small) * (height / small))
#let is-endless(part) = "text" in part and part.text.len() > most-bytes

// Measured parts one above the other in `room`, or none if they need more.
#let stacked(parts, room, spacing: 1) = {
  let (children, above) = ((), none)
  for part in parts {
    let gap = if above == none { 0pt } else { calc.max(leading, spacing * calc.max(above.gap, part.gap)) }
    room -= gap + part.height
    children += (if part.sinks and above != none { gap + room } else { gap }, part.content)
    above = part
  }
  if room >= 0pt { stack(..children) }
}

// The body at the largest size that fits, or none. Closing the gaps is the last resort before a second card.
#let attempts = body-sizes.map(size => (size, 1)) + ((small, 0.5),)
#let shrunk(parts, room, color) = if not parts.any(is-endless) {
  for (size, spacing) in attempts {
    let drawn = ()
    for part in parts { drawn.push(measured(part, if "text" in part { size }, color)) }
    let body = stacked(drawn, room, spacing: spacing)
    if body != none { return body }
  }
}

// The largest count up to `most` that `fits`, which is taken to hold for 0.
#let most-that(most, fits) = {
  let (low, high) = (0, most)
  while low < high {
    let middle = calc.quo(low + high + 1, 2)
    if fits(middle) { low = middle } else { high = middle - 1 }
  }
  low
}

// A card ends after a space, or between Japanese characters where a line could.
#let piece = regex(
  "(?s)[(\[（「『【〈《]*(?:[\p{Han}\p{Hiragana}\p{Katakana}]|[^ \u{200b}\p{Han}\p{Hiragana}\p{Katakana}]+|.)"
    + "[\p{M}、。，．・：；！？）」』】〉》ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ.,)]{0,4} *",
)

// More than a card holds, ending between two characters of UTF-8.
#let beginning(string) = {
  let (encoded, end) = (bytes(string), most-bytes + 4)
  while encoded.at(end, default: 0).bit-and(0xc0) == 0x80 { end -= 1 }
  string.slice(0, calc.min(end, string.len()))
}

// As much of a passage as fits, and the rest. Either may be none.
#let cut(part, fits) = {
  let ends = beginning(part.text).matches(piece).map(found => found.end)
  let head(count) = part + (text: part.text.slice(0, ends.at(count - 1)))
  let count = most-that(ends.len(), count => fits(head(count)))
  if count == 0 { return (none, part) }
  let rest = part.text.slice(ends.at(count - 1))
  (head(count), if rest != "" { part + (text: rest) })
}

// One body for each card that the parts take; none if some part fits on no card.
#let continued(parts, room, color) = {
  let smallest(part) = measured(part, small, color)
  let (bodies, placed) = ((), ())
  // A foot that is too tall even for a card of its own becomes rows, which can be cut.
  let parts = parts.map(part => if part.type == "foot" and smallest(part).height > room {
    let rows = part.facts.map(((label, value)) => (type: "row", label: label, text: value))
    rows + (part + (facts: ()),)
  } else { part })
  for part in parts.flatten() {
    while part != none {
      let fits(part) = not is-endless(part) and stacked(placed + (smallest(part),), room) != none
      if fits(part) {
        placed.push(smallest(part))
        break
      }
      // A short passage moves to the next card whole, unless it is alone on this one.
      if "text" in part and (placed == () or part.text.len() > 150) {
        let (head, rest) = cut(part, fits)
        if head != none { placed.push(smallest(head)) }
        part = rest
        if rest == none { break }
      }
      if placed == () { return none }
      bodies.push(stacked(placed, room))
      placed = ()
    }
  }
  if placed != () { bodies + (stacked(placed, room),) }
}
