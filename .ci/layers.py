#!/usr/bin/env python3
"""Checks that includes go down the layers, and that no modules of the engine or of data/ include
each other in a circle. A module is x.c with x.h and x-private.h. Prints each fault, and exits 1
if there is one."""
import re
import sys
from pathlib import Path

# From the top down.
LAYERS = ["tests", "app", "ui", "data"] + [
    f"engine/{folder}"
    for folder in "questions plans transport fleet planner search route turn travel world".split()
]
INCLUDE = re.compile(r'^#include "(.+/.+?)(?:-private)?\.h"', re.MULTILINE)


def layer_of(module: str) -> int:
    for index, layer in enumerate(LAYERS):
        if module.startswith(layer + "/"):
            return index
    sys.exit(f"{module} lies in none of the layers")


def read_modules() -> dict[str, set[str]]:
    """The modules that each one includes."""
    modules: dict[str, set[str]] = {}
    for folder in ["app", "ui", "data", "engine"]:
        for path in sorted(Path(folder).rglob("*.[ch]")):
            module = path.with_suffix("").as_posix().removesuffix("-private")
            included = INCLUDE.findall(path.read_text("utf-8"))
            modules.setdefault(module, set()).update(set(included) - {module})
    return modules


def reached_from(start: str, modules: dict[str, set[str]]) -> set[str]:
    reached: set[str] = set()
    pending = [start]
    while pending:
        new = modules.get(pending.pop(), set()) - reached
        reached |= new
        pending += new
    return reached


def find_circles(modules: dict[str, set[str]]) -> set[tuple[str, ...]]:
    """Each largest set of modules that all reach each other."""
    reach = {module: reached_from(module, modules) for module in modules}
    return {
        tuple(sorted(other for other in reached if module in reach.get(other, ())))
        for module, reached in reach.items()
        if module in reached
    }


def main() -> int:
    modules = read_modules()
    faults = [
        f"{module} includes {other}, which lies above it"
        for module, included in modules.items()
        for other in sorted(included)
        if layer_of(other) < layer_of(module)
    ]
    lower = {name: uses for name, uses in modules.items() if name.startswith(("data/", "engine/"))}
    faults += ["circle of includes: " + ", ".join(circle) for circle in sorted(find_circles(lower))]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
