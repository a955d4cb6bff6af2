"""A large, legal library for benchmarks: distinct names and prose, about 60% inheriting and 20% compounds."""

import random
from typing import Any

_SKILLS = ("空手", "格闘", "ボクシング", "柔道", "レスリング")
_PARTS = ("手", "脚", "肘", "膝")
_HEIGHTS = ("下段〜上段", "中段〜最上段", "最下段〜中段", "中段")
_SYLLABLES = "風雷火水山林月花鳥龍虎鶴燕蛇猿霞霧雪嵐影光天地双連飛旋崩疾剛"
_DEEPEST = 5


def entries(count: int, seed: int = 1) -> list[dict[str, Any]]:
    """Each move as its name, its prose, and its fields by label."""
    rng = random.Random(seed)
    moves: list[dict[str, Any]] = []
    by_part: dict[str, list[tuple[str, int]]] = {part: [] for part in _PARTS}
    for number in range(count):
        name = "".join(rng.choices(_SYLLABLES, k=3)) + f"{number}式"
        part, draw = rng.choice(_PARTS), rng.random()
        earlier = by_part[part]
        fields = {"別名": f"Form {number} of the {rng.choice(('Crane', 'Tiger', 'Snake'))}"}
        if draw < 0.2 and len(earlier) > 1:
            fields["構成"] = "+".join(f"【{other}】" for other, _ in rng.sample(earlier, 2))
        else:
            base, depth = rng.choice(earlier) if draw < 0.8 and earlier else (None, 0)
            fields |= _child(rng, base) if base else _root(rng, part)
            if depth < _DEEPEST:
                earlier.append((name, depth + 1))
        prose = "".join(rng.choices(_SYLLABLES, k=8)) + f"の構えから打つ、第{number}の型。"
        moves.append({"name": name, "fields": fields, "prose": prose})
    return moves


def _root(rng: random.Random, part: str) -> dict[str, str]:
    return {
        "技能なし値": "、".join(
            f"〈{skill}〉-{rng.randint(1, 5)}" for skill in rng.sample(_SKILLS, rng.choice((1, 1, 2)))
        ),
        "種別": "剛法",
        "使用部位": part,
        "射程": rng.choice(("C", "1", "C〜1", "1〜2")),
        "高さ": rng.choice(_HEIGHTS),
        "ダメージ": f"突き{rng.randint(-2, 3):+} 叩き",
        "複合": "可",
    }


def _child(rng: random.Random, base: str) -> dict[str, str]:
    optional = {
        "上限": f"技能なし値+{rng.randint(1, 4)}",
        "条件": rng.choice(("直立", "直立か空中姿勢", "寝姿勢以外")),
        "ダメージ": f"{rng.randint(-2, 3):+}",
        "防御修正": f"{rng.choice(('ガード', 'スウェー'))}-{rng.randint(1, 3)}",
        "特性": rng.choice(("［追撃可能］", "［大技］", "［魅せ技］")),
    }
    chosen = {label: value for label, value in optional.items() if rng.random() < 0.5}
    return {
        "技能なし値": f"【{base}】-{rng.randint(1, 4)}",
        **chosen,
        "複合": rng.choice(("可", "ダメージ-1", "ガード+1")),
    }


def generate(count: int, seed: int = 1) -> str:
    """The library in the notation."""
    blocks = (
        [
            f"【{move['name']}】(難)",
            *(f"  {label}: {value}" for label, value in move["fields"].items()),
            f"  {move['prose']}",
        ]
        for move in entries(count, seed)
    )
    return "\n".join("\n".join(block) + "\n" for block in blocks)
