"""Time a deck of cards against Typst's own time for plain text cards.

    python -m tests.benchmarks.cards [--cards 1000] [--runs 5]

The deck is synthetic and in Japanese, with inherited data, and prose of varied length, half of it English.
The plain cards hold the same moves as unstyled text in 63x88 mm boxes, with the same font.
One baseline only sets that text, and the other first measures it, as fitting must.
Each run is a new process, from start to exit. Ratios are of processor time, which other work on the machine
disturbs less than the clock. It needs a Unix.
"""

import argparse
import json
import random
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.processes import measure

MOST_TIMES_PLAIN = 4
MOST_MIB = 1024

SENTENCES = {
    "ja": ["軸足を返して腰を入れ、{}歩先の相手を打つ。", "{}度目の踏み込みで間合いを外し、死角から狙う。"],
    "en": ["Turn on the standing foot and strike from {} paces. ", "Step in {} times, then attack from the side. "],
}
PAGE = """
#set page(paper: "a4", margin: (x: 10.4mm, y: 16.4mm))
#set text(font: "Noto Sans CJK JP", size: 8.5pt, lang: "ja")
#let cards(each) = grid(columns: (63mm,) * 3, rows: 88mm, inset: 3.6mm, stroke: 0.25pt, ..json("plain.json").map(each))
"""
BASELINES = {
    "plain": PAGE + "#cards(words => words)",
    "plain, fitted": PAGE
    + """#context cards(words => {
  let fits(size) = measure(text(size, words), width: 55.8mm).height <= 80.8mm
  text((8.5pt, 7.75pt).find(fits), words)
})""",
}
PLAIN_PROGRAM = """
import sys, typst, noto_cjk_sans_jp_regular as font
fonts = typst.Fonts(False, False, [str(font.FONT_PATH.parent)])
typst.compile(sys.argv[1], output=sys.argv[2], font_paths=fonts, ignore_system_fonts=True, pdf_tags=False)
"""


def moves(count):
    pick = random.Random(0)
    for number in range(count):
        language = "ja" if number % 2 else "en"
        lines = [f"【技{number}】({pick.choice('並難')})", f"Alias: Move {number}"]
        if number % 4:
            lines.append(f"Default: 【技{number - 1}】-{pick.randint(1, 3)}")
        else:
            lines += [
                f"Default: Karate-{pick.randint(1, 4)}, Brawling-{pick.randint(1, 4)}",
                f"Kind: {pick.choice(['strike', 'throw', 'lock', 'choke'])}",
                f"Part: {pick.choice(['hand', 'leg', 'arm'])}",
                f"Range: {pick.choice(['C', 'C-1', '1', '1-2'])}",
            ]
        lines += [
            f"Height: {pick.choice(['low-middle', 'lowest-middle', 'middle', 'middle-highest'])}",
            f"Damage: {pick.choice(['thr', 'sw'])}{pick.randint(-2, 3):+} cr",
            f"Defense: {pick.choice(['guard', 'sway'])}{pick.choice([-2, -1, 1]):+}",
            f"Tags: {pick.choice(['follow-up', 'showy', 'big'])}",
            "".join(pick.choice(SENTENCES[language]).format(pick.randrange(1000)) for _ in range(pick.randint(1, 4))),
        ]
        yield "\n".join(lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cards", type=int, default=1000)
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder, texts = Path(scratch), list(moves(arguments.cards))
        (folder / "deck.moves").write_text("\n\n".join(texts), encoding="utf-8")
        (folder / "plain.json").write_text(json.dumps(texts), encoding="utf-8")
        commands = {"movec": ("-m", "movec", "build", folder / "deck.moves", "--to", "cards", "-o", folder)}
        for name, template in BASELINES.items():
            (folder / f"{name}.typ").write_text(template, encoding="utf-8")
            commands[name] = ("-c", PLAIN_PROGRAM, folder / f"{name}.typ", folder / "plain.pdf")
        ours, *baselines = measure(folder, *commands.values(), runs=arguments.runs)
    for name, (clock, seconds, memory) in zip(commands, (ours, *baselines), strict=True):
        ratio = f"; movec takes {ours.processor / seconds:.1f} times that" if name != "movec" else ""
        print(f"{name}: {clock:.2f} s by the clock, {seconds:.2f} s of processor, {memory:.0f} MiB{ratio}")
    print(f"the target is at most {MOST_TIMES_PLAIN} times plain, and under {MOST_MIB} MiB")
    return int(ours.processor > MOST_TIMES_PLAIN * baselines[0].processor or ours.memory >= MOST_MIB)


if __name__ == "__main__":
    sys.exit(main())
