// Fit a body on its card: shrink it, and if the smallest size is not enough, go on to more cards.

#import "style.typ": *
#import "parts.typ": fixed-parts, passages

// No card holds this many bytes, so an endless sentence is never measured whole.
#let most-bytes = calc.ceil(8 * (width / small) * (height / small))

// The space that each type of part wants above and below it.
#let wanted = (lead: 0.65, tags: 0.55, row: 0.33, prose: 0.7, rule: 0.6, foot: 0.6)

// The spaces between parts of these types, and their sum. What room is left over goes above the foot.
#let gaps-of(types, share) = {
  let gaps = types.windows(2).map(pair => calc.max(leading, share * small * calc.max(..pair.map(type => wanted.at(type)))))
  let spaces = gaps.map(v) + (none,)
  spaces.at(if gaps != () and types.last() == "foot" { -2 } else { -1 }) += v(1fr)
  (spaces: spaces, height: gaps.sum(default: 0pt))
}

// The parts one above the other in `room`. Each attempt is a step of `body-sizes` and a share of the usual gaps.
// The first that fits is taken, and there may be none.
#let stacked(parts, room, color, attempts) = {
  if parts == () { return v(1fr) }
  let (types, pieces, texts) = ((), (), ())
  for part in parts {
    if "text" in part {
      if part.text.len() > most-bytes { return none }
      texts.push((types.len(), part))
    }
    types.push(part.type)
    pieces.push(if part.type in fixed-parts { fixed-parts.at(part.type)(part, color) } else { part })
  }
  for (step, share) in attempts {
    for (at, part) in texts { pieces.at(at) = passages.at(part.type)(part, step, color) }
    let (spaces, height) = gaps-of(types, share)
    let slack = 0pt
    for piece in pieces {
      height += piece.height
      slack += piece.at("slack", default: 0pt)
    }
    if height - slack > room { continue }
    let body = for (piece, space) in pieces.zip(spaces) { piece.content + space }
    if height <= room or measure(body, width: inner).height <= room { return body }
  }
}

#let last-step = body-sizes.len() - 1
#let every-size = range(body-sizes.len()).map(step => (step, 1))
#let without-bounds(parts) = parts.map(part => {
  let _ = part.remove("lines", default: none)
  part
})

// The body at the largest size that fits, or none. Before it takes a second card, all is measured and the gaps close.
#let shrunk(parts, room, color) = {
  let body = stacked(parts, room, color, every-size)
  if body != none { body } else { stacked(without-bounds(parts), room, color, ((last-step, 1), (last-step, 0.5))) }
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
  let smallest(parts) = stacked(parts, room, color, ((last-step, 1),))
  let (bodies, placed) = ((), ())
  // A foot that is too tall even for a card of its own becomes rows, which can be cut.
  let parts = without-bounds(parts).map(part => if part.type == "foot" and smallest((part,)) == none {
    let rows = part.facts.map(((label, value)) => (type: "row", label: label, text: value))
    rows + (part + (facts: ()),)
  } else { part })
  for part in parts.flatten() {
    while part != none {
      let fits(part) = smallest(placed + (part,)) != none
      if fits(part) {
        placed.push(part)
        break
      }
      // A short passage moves to the next card whole, unless it is alone on this one.
      if "text" in part and (placed == () or part.text.len() > 150) {
        let (head, rest) = cut(part, fits)
        if head != none { placed.push(head) }
        part = rest
        if rest == none { break }
      }
      if placed == () { return none }
      bodies.push(smallest(placed))
      placed = ()
    }
  }
  if placed != () { bodies + (smallest(placed),) }
}
