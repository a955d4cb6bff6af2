"""Record what the public surface has gained: `python -m tests.compatibility.record`.

It can only add. It refuses a surface that breaks the snapshot, and writes only the results that do not exist yet.
"""

import json
import sys

from tests.compatibility import cases, surface


def main():
    old, new = surface.recorded(), surface.current()
    if broken := surface.breaks(old, new):
        print("Nothing was recorded, since these would break a release's users:", *broken, sep="\n  ", file=sys.stderr)
        return 1
    for addition in surface.additions(old, new):
        print(addition)
    entries = (json.dumps({subject: sorted(new[subject])}, ensure_ascii=False)[1:-1] for subject in sorted(new))
    surface.SNAPSHOT.write_bytes(("{\n" + ",\n".join(entries) + "\n}\n").encode())
    for case in cases.CASES:
        if "result" in case and not (path := cases.RESULTS / case["result"]).exists():
            path.write_bytes(cases.output(case).encode())
            print(f"results/{path.name}: read it before you commit it")
    return 0


if __name__ == "__main__":
    sys.exit(main())
