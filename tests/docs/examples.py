#!/usr/bin/env python3
"""Runs the examples of each page named, in order and in an empty folder, and speaks TAP.

A block marked `sh` must succeed. In one marked `console`, the lines after `$ ` must print the
others. A block whose language is followed by a name, as in `xml junk.xml`, is written to that file.
"""
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def run(script: str, folder: str, *options: str) -> subprocess.CompletedProcess[str]:
    path = os.path.dirname(os.environ["LOTSE_CLI"]) + os.pathsep + os.environ["PATH"]
    return subprocess.run(["bash", *options, "-c", script], cwd=folder, check=False,
                          env=os.environ | {"PATH": path}, encoding="utf-8",
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def fault_in(language: str, body: str, folder: str) -> str | None:
    if language == "sh":
        result = run(body, folder, "-ex")
        return result.stdout if result.returncode else None
    lines = body.splitlines(keepends=True)
    expected = "".join(line for line in lines if not line.startswith("$ "))
    printed = run("".join(line[2:] for line in lines if line.startswith("$ ")), folder).stdout
    return None if printed == expected else f"It printed:\n{printed}"


def main() -> None:
    count = 0
    for page in map(Path, sys.argv[1:]):
        text = page.read_text(encoding="utf-8")
        with tempfile.TemporaryDirectory() as folder:
            for block in BLOCK.finditer(text):
                language, name, body = block.groups()
                if name:
                    Path(folder, name).write_text(body, encoding="utf-8")
                elif language in ("sh", "console"):
                    count += 1
                    fault = fault_in(language, body, folder)
                    line = text.count("\n", 0, block.start()) + 1
                    print("ok" if fault is None else "not ok", count, f"{page.name}:{line}")
                    for remark in (fault or "").splitlines():
                        print("#", remark)
    print(f"1..{count}")


if __name__ == "__main__":
    main()
