import hashlib

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from movec.emit.cards import fonts

MOVES = "Kick (Hard)\n Default: Karate\n\n【蹴り】(難)\n 技能なし値: 空手\n 強い🦵蹴り。\n"


def font_with(character, path):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "one"])
    builder.setupCharacterMap({ord(character): "one"})
    builder.setupGlyf(dict.fromkeys([".notdef", "one"], pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys([".notdef", "one"], (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Tiny", "styleName": "Regular", "psName": "Tiny"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(path)


def test_the_packaged_fonts_are_the_ones_that_were_pinned():
    assert [hashlib.sha256(file.read_bytes()).hexdigest() for file in fonts.FILES] == [
        "68a3fc98800b2a27b371f2fb79991daf3633bd89309d4ffaa6946fd587f375b5",
        "e53dcb0dcb2922e45d01aae1ebd2f382bb81d4229b18b6b883bd170678af1f76",
    ]


def test_fonts_are_embedded(deck):
    (page,) = deck(MOVES).pages
    used = [font.resolve() for font in page.page_obj.resources["Font"].values()]
    descriptors = [font["DescendantFonts"][0].resolve()["FontDescriptor"].resolve() for font in used]
    assert {one["FontName"].name[7:] for one in descriptors} == {"NotoSansCJKjp-Regular", "NotoSansCJKjp-Bold"}
    assert all(one["FontFile3"].resolve().get_data() for one in descriptors)


def test_a_missing_glyph_is_reported_with_its_move(deck):
    built = deck(MOVES)
    assert built.err.startswith("warning: 蹴り (a.moves:4): the font has no 🦵 (U+1F9B5)")
    assert built.err.count("\n") == 1
    assert built.cards[1].says("強い〓蹴り。")


def test_a_users_font_comes_first_and_the_usual_one_has_the_rest(deck, tmp_path):
    font_with("🦵", tmp_path / "絵文字.ttf")
    built = deck(MOVES, "--font", "絵文字.ttf")
    assert built.err == ""
    used = {one["text"]: one["fontname"][7:] for one in built.cards[1].characters}
    assert (used["🦵"], used["強"]) == ("Tiny", "NotoSansCJKjp-Regular")
