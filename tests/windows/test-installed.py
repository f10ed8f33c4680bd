#!/usr/bin/env python3
"""Installs Lotse under Wine as a German player would, uses it, upgrades it and removes it.

Usage: in-wine test-installed.py INSTALLER ZIP LINUX_CLI
Pictures of the window are left beside the installer.
"""

import json
import os
import pty
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from typing import Callable

PATIENCE_SECONDS = 120
INSTALLER, ZIP, LINUX_CLI = (Path(argument).resolve() for argument in sys.argv[1:])
WINE = Path(__file__).resolve().with_name("wine")
DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
HOME = DRIVE / "Spiele für Zoë" / "Лоцман"
MAIL = DRIVE / "Züge 海図"
REPORT = MAIL / "Bericht ü.cr"
CLASSES = r"HKCU\Software\Classes"
CAPTAIN, TARGET = "jw11", "3,17"
TEMPLATE = f'ERESSEA Lots "gehéim"\r\nEINHEIT {CAPTAIN}; Kapitän\r\n  ARBEITE\r\nNÄCHSTER\r\n'


def spelt(word: object) -> str:
    """A path as Windows writes it; anything else as it is."""
    if isinstance(word, Path) and word.is_relative_to(DRIVE):
        return "C:\\" + str(word.relative_to(DRIVE)).replace("/", "\\")
    return str(word)


def attempt(*command: object) -> subprocess.CompletedProcess[bytes]:
    words = [str(WINE), *map(spelt, command)]
    return subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True)


def wine(*command: object) -> bytes:
    done = attempt(*command)
    assert done.returncode == 0, done
    return done.stdout


def cli(*arguments: object) -> str:
    return wine(HOME / "bin/lotse-cli.exe", *arguments).decode()


def linux(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], text=True)


def registry(key: str) -> str:
    return attempt("reg", "query", key, "/s").stdout.decode("cp850")


def wait_until(condition: Callable[[], object], awaited: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"waited in vain for {awaited}"
        time.sleep(0.2)


def install() -> None:
    # The folder may not be quoted, so it goes as several words.
    wine(INSTALLER, "/S", *f"/D={spelt(HOME)}".split())


def order_file(path: Path) -> Path:
    path.write_bytes(TEMPLATE.encode("cp1252"))
    return path


def assert_has_route(orders: Path) -> None:
    text = orders.read_bytes().decode("cp1252")
    assert "ROUTE SO O" in text and "ARBEITE\r" not in text, text
    assert "gehéim" in text and "Kapitän" in text and "NÄCHSTER" in text, text
    assert text.count("\n") == text.count("\r\n"), text


def test_installing() -> None:
    wine("reg", "add", CLASSES + r"\.cr", "/f", "/ve", "/d", "Magellan.Report")
    install()
    assert list(DRIVE.glob("users/*/**/Programs/Lotse.lnk"))
    assert "Magellan.Report" in registry(CLASSES + r"\.cr")
    assert "Mit Lotse öffnen" in registry(CLASSES + r"\SystemFileAssociations\.cr")
    for line in (HOME / "licences/versions.txt").read_text().splitlines():
        assert list((HOME / "licences" / line.split()[0]).iterdir()), line

    for program, subsystem in ("lotse.exe", "GUI"), ("lotse-cli.exe", "CUI"):
        path = HOME / "bin" / program
        assert f"(Windows {subsystem})" in linux("x86_64-w64-mingw32-objdump", "-p", path)
        resources = linux("wrestool", "--list", path)
        assert "type=group_icon" in resources and "type=version" in resources


def test_german_in_a_pipe_and_a_console() -> None:
    MAIL.mkdir()
    cli("example", "-o", REPORT)
    units = cli("units", REPORT)
    assert "Zu Fuß" in units and "\r" not in units
    assert "Aufruf:" in cli("units", "--help")  # GLib's own words

    child, terminal = pty.fork()
    if child == 0:
        os.execvp("wine", ["wine", spelt(HOME / "bin/lotse-cli.exe"), "units", spelt(REPORT)])
    shown = b""
    while "Fuß".encode() not in shown:
        shown += os.read(terminal, 1 << 16)  # fails once the program has ended
    os.close(terminal)
    os.waitpid(child, 0)


def test_atlas_goes_both_ways() -> None:
    atlas = MAIL / "Atlas ä.atlas"
    linux(LINUX_CLI, "import", atlas, REPORT)
    cli("route", atlas, "--unit", CAPTAIN, "--to", TARGET, "--save")
    plan = json.loads(linux(LINUX_CLI, "plans", atlas, "--json"))
    assert (plan["unit"], plan["state"]) == (CAPTAIN, "on course")


def test_order_file_that_is_held_open() -> None:
    atlas, orders = MAIL / "Atlas ä.atlas", order_file(MAIL / "Befehle ö.txt")
    linux("x86_64-w64-mingw32-gcc", WINE.with_name("hold.c"), "-o", DRIVE / "hold.exe")
    holder = subprocess.Popen(["wine", DRIVE / "hold.exe", orders.name], cwd=MAIL,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert holder.stdout and holder.stdin and holder.stdout.readline()
    refusal = attempt(HOME / "bin/lotse-cli.exe", "orders", atlas, "--into", orders)
    holder.stdin.close()
    assert (holder.wait(), refusal.returncode) == (0, 2), refusal
    assert orders.name in refusal.stderr.decode() and "Programm" in refusal.stderr.decode(), refusal
    assert orders.read_bytes() == TEMPLATE.encode("cp1252")
    assert list(MAIL.glob("Befehle*")) == [orders]

    cli("orders", atlas, "--into", orders)
    assert_has_route(orders)


def windows(title: str) -> list[str]:
    search = ["xdotool", "search", "--onlyvisible", "--name", f"^{title}$"]
    return subprocess.run(search, stdout=subprocess.PIPE, text=True).stdout.split()


def settle(picture: str = "latest") -> None:
    """Wine has no screen reader to ask, so this waits until the screen stays as it is."""
    path = INSTALLER.with_name(f"wine-{picture}.png")
    seen: list[str] = []

    def is_still() -> bool:
        linux("import", "-window", "root", path)
        seen.append(linux("identify", "-format", "%#", path))
        return len(seen) > 6 and len(set(seen[-6:])) <= 2  # a text cursor blinks

    wait_until(is_still, "the screen to settle")


def focus(title: str) -> None:
    """There is no window manager to do it."""
    wait_until(lambda: windows(title), title)
    settle()
    linux("xdotool", "windowfocus", "--sync", windows(title)[0])


def press(*keys: str) -> None:
    linux("xdotool", "key", *keys)
    settle()


def enter(text: str) -> None:
    linux("xdotool", "type", "--delay=50", "--", text)
    settle()
    press("Return")


def test_window_from_report_to_exported_file() -> None:
    orders = order_file(DRIVE / "befehle.txt")  # xdotool types only ASCII reliably
    program = subprocess.Popen(["wine", spelt(HOME / "bin/lotse.exe"), spelt(REPORT)],
                               stdout=sys.stderr)
    wait_until(lambda: list(DRIVE.glob("users/*/AppData/Local/lotse/*.db")), "the atlas")
    focus("Lotse")
    for text in CAPTAIN, TARGET:
        press("ctrl+f")
        enter(text)
    settle("route")

    press("ctrl+e")
    focus("Befehle exportieren")
    press("Return")
    focus("Befehlsdatei .*")
    enter(spelt(orders))
    focus("Befehle exportieren")
    settle("export")
    press("alt+d")
    wait_until(lambda: b"ROUTE" in orders.read_bytes(), "the export")
    assert_has_route(orders)

    focus("Lotse")
    press("ctrl+q")
    assert program.wait(PATIENCE_SECONDS) == 0


def test_upgrading_and_uninstalling() -> None:
    atlases = [HOME / "bin/mein.atlas", *DRIVE.glob("users/*/AppData/Local/lotse/*.db")]
    cli("import", atlases[0], REPORT)
    (HOME / "bin/libsqlite3-0.dll").write_text("from an older version")
    install()
    assert "1201" in cli("info", atlases[0])

    wine(HOME / "uninstall-lotse.exe", "/S")
    wait_until(lambda: not registry(CLASSES + r"\SystemFileAssociations\.cr").count("Lotse"),
               "the uninstaller")
    left = [path for path in HOME.rglob("*") if path.is_file()]
    assert left == atlases[:1], left
    assert len(atlases) == 2 and atlases[1].exists()
    assert not list(DRIVE.glob("users/*/**/Programs/Lotse.lnk"))
    types = registry(CLASSES + r"\.cr")
    assert "Magellan.Report" in types and "Lotse" not in types


def test_zip_runs_anywhere() -> None:
    zipfile.ZipFile(ZIP).extractall(MAIL)
    assert "Zu Fuß" in wine(MAIL / "Lotse/bin/lotse-cli.exe", "units", REPORT).decode()


def main() -> None:
    # Wine takes the system's language from the locale, which this machine need not have.
    linux("localedef", "-i", "de_DE", "-f", "UTF-8", DRIVE / "de_DE.UTF-8")
    os.environ.update(LOCPATH=str(DRIVE), LC_ALL="de_DE.UTF-8", WINEDEBUG="-all")
    for name in "LANGUAGE", "WINEPATH":
        os.environ.pop(name, None)
    tests = [test for name, test in globals().items() if name.startswith("test_")]
    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        test()
        print(f"ok {number} {test.__name__}", flush=True)


main()
