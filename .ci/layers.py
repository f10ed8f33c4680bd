#!/usr/bin/env python3
"""Checks that includes go down the layers, and that no modules of the engine or of data/ include
each other in a circle. A module is x.c with x.h. Prints each fault, and exits 1 if there is one."""
import graphlib
import re
import sys
from pathlib import Path

# From the top down.
LAYERS = ["tests", "app", "ui", "data"] + [
    f"engine/{folder}"
    for folder in "questions plans transport fleet planner search route turn travel world".split()
]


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
            module = path.with_suffix("").as_posix()
            included = re.findall(r'^#include "(.+/.+)\.h"', path.read_text("utf-8"), re.MULTILINE)
            modules.setdefault(module, set()).update(set(included) - {module})
    return modules


def main() -> int:
    modules = read_modules()
    faults = [
        f"{module} includes {other}, which lies above it"
        for module, included in modules.items()
        for other in sorted(included)
        if layer_of(other) < layer_of(module)
    ]
    lower = {name: uses for name, uses in modules.items() if name.startswith(("data/", "engine/"))}
    try:
        graphlib.TopologicalSorter(lower).prepare()
    except graphlib.CycleError as error:
        faults.append("circle of includes: " + " → ".join(reversed(error.args[1])))
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
