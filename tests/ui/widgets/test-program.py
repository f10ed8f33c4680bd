#!/usr/bin/python3
"""Works the finished program by keyboard alone, and reads it as a screen reader does."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path
from typing import Any, Callable, Iterator

import pyatspi
from gi.repository import GLib

PATIENCE_SECONDS = 120
TOAST_ELEMENTS = 40  # a toast is among so many from the end of the window
ENVIRONMENT = {
    **os.environ,
    "GTK_A11Y": "atspi",
    # GTK's file chooser leaks. The other window tests look for our leaks.
    "ASAN_OPTIONS": "detect_leaks=0",
}


def run(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], text=True)


def cli(*arguments: object) -> str:
    return run(os.environ["LOTSE_CLI"], *arguments)


def wait_until(condition: Callable[[], object], awaited: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"waited in vain for {awaited}"
        time.sleep(0.1)


def below(element: Any) -> Iterator[Any]:
    """From the end of the window to its start."""
    yield element
    for child in reversed(list(element)):
        if child is not None:
            yield from below(child)


def is_spoken(text: str, limit: int | None = None) -> bool:
    while GLib.MainContext.default().iteration(False):
        pass
    try:
        elements = islice(below(pyatspi.Registry.getDesktop(0)), limit)
        return any(text in element.name for element in elements)
    except GLib.Error:  # a widget went while it was being read
        return False


def wait_for(text: str) -> None:
    wait_until(lambda: is_spoken(text), text)


def wait_for_toast(text: str) -> None:
    """On a busy machine it would be gone before the whole window has been read."""
    wait_until(lambda: is_spoken(text, TOAST_ELEMENTS), text)


def windows(title: str) -> list[str]:
    search = ["xdotool", "search", "--onlyvisible", "--name", f"^{title}$"]
    return subprocess.run(search, stdout=subprocess.PIPE, text=True).stdout.split()


def focus(title: str) -> None:
    """There is no window manager to do it."""
    wait_until(lambda: windows(title), title)
    run("xdotool", "windowfocus", "--sync", windows(title)[0])


def press(*keys: str) -> None:
    run("xdotool", "key", *keys)


def choose_file(title: str, path: Path) -> None:
    focus(title)

    def is_accepted() -> bool:
        """The chooser drops keys while it starts up, and Return until it has looked at the path."""
        press("ctrl+a")
        run("xdotool", "type", path)
        time.sleep(0.5)
        for _ in range(5):
            press("Return")
            time.sleep(1)
            if not windows(title):
                return True
        return False

    wait_until(is_accepted, f"{title} to close")


def search(text: str, expected: str) -> None:
    press("ctrl+f")
    run("xdotool", "type", "--", text)
    press("Return")
    wait_for(expected)


def start(*arguments: Path) -> subprocess.Popen[bytes]:
    return subprocess.Popen([sys.argv[1], *arguments], env=ENVIRONMENT, stdout=sys.stderr)


def quit_cleanly(program: subprocess.Popen[bytes]) -> None:
    focus("Lotse")
    press("ctrl+q")
    assert program.wait(PATIENCE_SECONDS) == 0


def find_voyage(report: Path) -> tuple[str, str, int]:
    """A captain, the nearest edge of the map, and the weeks to there."""
    captain = re.findall(r"^(\w+) .*Caravel, \d", cli("units", report), re.MULTILINE)[0]
    route = json.loads(cli("route", report, f"--unit={captain}", "--to=frontier", "--json"))
    x, y = route["legs"][-1]["end"]
    return captain, f"{x},{y}", route["weeks"]


def test_report_to_exported_file(folder: Path) -> None:
    report, orders = folder / "report.cr", folder / "orders.txt"
    cli("example", "-o", report)
    captain, target, weeks = find_voyage(report)
    template = f'ERESSEA Lots "secret"\nEINHEIT {captain}\n  ARBEITE\nNÄCHSTER\n'
    orders.write_text(template)

    program = start()
    try:
        wait_for("Plan Your Routes")
        focus("Lotse")
        press("ctrl+o")
        choose_file("Open Reports", report)
        wait_for("Turn 1201")
        focus("Lotse")
        search(captain, "Click a target on the map")
        search(target, f"arrives in turn {1201 + weeks}")
        press("ctrl+c")
        wait_for_toast("Orders copied")
        order = run("xclip", "-out", "-selection", "clipboard")
        assert order.startswith("ROUTE ")

        press("ctrl+e")
        focus("Export Orders")
        press("Return")
        choose_file("Choose the Order File", orders)
        wait_for("− ARBEITE")
        focus("Export Orders")
        press("alt+u")
        wait_for_toast("Orders written to orders.txt")
        assert orders.read_text() == template.replace("ARBEITE", order)
        quit_cleanly(program)
    finally:
        program.kill()


def test_next_week_by_argument(folder: Path) -> None:
    report = folder / "next.cr"
    cli("example", "--turn=1202", "-o", report)
    program = start()
    try:
        wait_for("Turn 1201")
        assert start(report).wait(PATIENCE_SECONDS) == 0  # hands it to the open window
        wait_for("1 plan needs attention")
        quit_cleanly(program)
    finally:
        program.kill()


def test_bad_options(folder: Path) -> None:
    for option, named in ("--bogus", "--bogus"), (f"--rules={folder}/none.xml", "none.xml"):
        refusal = subprocess.run([sys.argv[1], option], env=ENVIRONMENT, capture_output=True)
        assert refusal.returncode == 2
        assert named in refusal.stderr.decode()


def main() -> None:
    GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)  # pyatspi warns about GTK 4.8
    tests = [test_report_to_exported_file, test_next_week_by_argument, test_bad_options]
    print(f"1..{len(tests)}")
    with tempfile.TemporaryDirectory() as folder:
        for number, test in enumerate(tests, 1):
            test(Path(folder))
            print(f"ok {number} {test.__name__}", flush=True)


main()
