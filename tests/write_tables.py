"""Write Lark's tables again, after a change to a grammar or to Lark: `python -m tests.write_tables`."""

from movec import resources
from movec.syntax import tables
from movec.syntax.formulas import FORMULA
from movec.syntax.values import NOTATION

if __name__ == "__main__":
    for grammar in (NOTATION, FORMULA):
        text = tables.generate(grammar.name, grammar.starts)
        (resources.ROOT / tables.path(grammar.name)).write_text(text, encoding="utf-8", newline="\n")
