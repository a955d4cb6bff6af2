// Fit a body on its card: shrink it, and if the smallest size is not enough, go on to more cards.

#import "style.typ": *
#import "parts.typ": body-of

// The body at the largest size that fits, or none.
#let shrunk(parts, room, color) = {
  for size in body-sizes {
    let body = body-of(parts, size, color)
    let needed = height-of(body)
    if needed <= room { return [#body] }
    // Smaller type saves at most in both directions.
    if needed * calc.pow(small / size, 2) > room * 1.2 { break }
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

// As much of a passage as fits, and the rest.
#let cut(part, room, fits) = {
  // No card holds more pieces than this, so an endless sentence is never measured whole.
  let most = calc.ceil(inner / small * room / small * 4)
  let ends = part.text.matches(piece).map(found => found.end)
  let head(count) = part + (text: part.text.slice(0, ends.at(count - 1)))
  let count = most-that(calc.min(ends.len(), most), count => fits(head(count)))
  if count == 0 { return (none, part) }
  let rest = part.text.slice(ends.at(count - 1))
  (head(count), if rest != "" { part + (text: rest) })
}

// One body for each card that the parts take; none if some part fits on no card.
#let continued(parts, room, color) = {
  let fits(parts) = height-of(body-of(parts, small, color)) <= room
  let (bodies, placed) = ((), ())
  for part in parts {
    while part != none {
      let is-long = "text" in part and part.text.len() > 3000
      if not is-long and fits(placed + (part,)) {
        placed.push(part)
        break
      }
      // A short passage moves to the next card whole, unless it is alone on this one.
      if "text" in part and (placed == () or part.text.len() > 150) {
        let (head, rest) = cut(part, room, head => fits(placed + (head,)))
        if head != none { placed.push(head) }
        part = rest
        if rest == none { break }
      }
      if placed == () { return none }
      bodies.push(body-of(placed, small, color))
      placed = ()
    }
  }
  bodies + (body-of(placed, small, color),)
}
