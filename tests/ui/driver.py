"""Drives the real window: reads it over AT-SPI, and types and clicks with xdotool.

Rows and columns count from 1, as they do on screen. Input arrives some time after it is sent, so
follow it with a wait_for_* call. Those poll, and raise Failure when their patience runs out.
"""

from __future__ import annotations

import itertools
import math
import os
import re
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import pyatspi
from gi.repository import Gio, GLib

Node = Any  # An Atspi.Accessible.
T = TypeVar("T")

# Only a failing test waits this long, so it can allow for sanitizers on a busy machine.
PATIENCE = 30.0
# The app saves within a second of a change.
QUIET = 3.0

# The height of a popover's arrow, which the positions of its items leave out on GTK 4.8.
MENU_ARROW = 12

APP_ID = "io.github.ariadne_sudoku.Ariadne"
CELL_NAME = re.compile(r"Row (\d+), column (\d+): (empty|hidden|\w)\b")
COMPLAINT = re.compile(r"CRITICAL|WARNING|ERROR|runtime error:")
UNFINISHED = re.compile(r"^\.|\.[A-Z0-9]{6}$")
# These hold their popovers.
MENU_BUTTONS = ("Main Menu", "More Tools", "Other Steps Here", "Tool")
# Newer than the oldest pyatspi. On GTK 4.8 a switch is a check box.
ROLE_SWITCH = 130
BUTTON_ROLES = (
    ROLE_SWITCH,
    pyatspi.ROLE_PUSH_BUTTON,
    pyatspi.ROLE_TOGGLE_BUTTON,
    pyatspi.ROLE_RADIO_BUTTON,
    pyatspi.ROLE_CHECK_BOX,
    pyatspi.ROLE_MENU_ITEM,
    pyatspi.ROLE_CHECK_MENU_ITEM,
    pyatspi.ROLE_RADIO_MENU_ITEM,
)


class Failure(Exception):
    """The app did not do what a test expected."""


def connect() -> None:
    """Call once, before the first launch."""
    if "PRIVATE_DESKTOP" not in os.environ:
        raise SystemExit("These tests type and click: run them under build-aux/private-desktop.")
    # libatspi warns, harmlessly, about an app that is starting or has just been killed.
    GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)
    pyatspi.setTimeout(10_000, 10_000)
    len(pyatspi.Registry.getDesktop(0))  # Starts the registry.


def xdotool(*arguments: object) -> str:
    command = ["xdotool", *map(str, arguments)]
    return subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL, timeout=PATIENCE)


def active_title() -> str | None:
    """None while the focus passes from one window to another."""
    try:
        return xdotool("getactivewindow", "getwindowname").strip()
    except subprocess.CalledProcessError:
        return None


def has_state(node: Node, state: object) -> bool:
    return bool(node.getState().contains(state))


def extents(node: Node) -> Any:
    """The x, y, width and height of a widget in its window."""
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def name_of(node: Node) -> str:
    """What a screen reader calls it. On GTK 4.22 a menu item has no name, only a label."""
    name = node.name or ""
    if name or node.getRole() not in BUTTON_ROLES:
        return name
    for relation in node.getRelationSet():
        if relation.getRelationType() == pyatspi.RELATION_LABELLED_BY:
            return text_of(relation.getTarget(0))
    return ""


def text_of(node: Node) -> str:
    """What a label or entry displays; the accessible name of anything else."""
    try:
        text = node.queryText()
    except NotImplementedError:
        return name_of(node)
    return text.getText(0, text.characterCount)  # GTK 4.8 gives "" for an end of -1.


def is_showing(node: Node) -> bool:
    """GTK 4.8 sets STATE_SHOWING on windows only, so go by visibility and size."""
    if not has_state(node, pyatspi.STATE_VISIBLE):
        return False
    try:
        box = extents(node)
    except NotImplementedError:
        return True  # A stack page, which is not a widget; its child decides.
    return box.width > 0 and box.height > 0


def showing_under(node: Node, with_cells: bool, seen: set[Node] | None = None) -> Iterator[Node]:
    """Each node costs several round trips, so the insides of boards and buttons are left out.

    In libadwaita 1.9 the hidden pages of a stack claim the child of the visible one too.
    """
    seen = set() if seen is None else seen
    for child in node:
        if child is not None and child not in seen and is_showing(child):
            seen.add(child)
            yield child
            role = child.getRole()
            is_plain_button = role in BUTTON_ROLES and child.name not in MENU_BUTTONS
            if not is_plain_button and (with_cells or child.name != "Sudoku board"):
                yield from showing_under(child, with_cells, seen)


class App:
    """The app, with data and settings of its own in `folder` that last from launch to launch."""

    def __init__(self, program: Path, folder: Path) -> None:
        self.program = program
        self.folder = folder
        self.games = folder / "data" / "ariadne" / "games"
        # The desktop's GTK settings choose the font and the printers.
        (folder / "config").mkdir()
        (folder / "config" / "gtk-4.0").symlink_to(Path(os.environ["XDG_CONFIG_HOME"], "gtk-4.0"))
        self._library = program.parent.parent.parent / "tests" / "ui" / "libtrue-extents.so"
        self.has_true_extents = self._library.exists()
        self._log = folder / "output"
        self._log.touch()
        self._process: subprocess.Popen[bytes] | None = None
        self._cells: dict[tuple[int, int], Node] = {}

    # Starting and stopping

    def write_file(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def prefer(self, **values: object) -> None:
        """Stores settings, with "_" for "-" in their keys. A running app sees the change."""
        schema = Gio.SettingsSchemaSource.get_default().lookup(APP_ID, True)
        path = self.folder / "config" / "glib-2.0" / "settings" / "keyfile"
        backend = Gio.keyfile_settings_backend_new(str(path), "/", None)
        settings = Gio.Settings.new_full(schema, backend, None)
        settings.delay()
        for name, value in values.items():
            key = name.replace("_", "-")
            kind = schema.get_key(key).get_value_type().dup_string()
            if not settings.set_value(key, GLib.Variant(kind, value)):
                raise Failure(f"{value!r} is no value for the setting {key}")
        settings.apply()

    def launch(self, file: Path | None = None, **variables: str) -> None:
        """Starts the app, with extra environment variables, and waits until it takes keys."""
        self.kill()
        xdotool("mousemove", 10_000, 10_000)  # Into a corner, where it raises no tooltip.
        self._environment = {
            **os.environ,
            "XDG_DATA_HOME": str(self.folder / "data"),
            "XDG_CONFIG_HOME": str(self.folder / "config"),
            "GSETTINGS_BACKEND": "keyfile",
            # GTK and the libraries under it do not free everything at exit.
            "ASAN_OPTIONS": "detect_leaks=0",
            **variables,
        }
        if self.has_true_extents:
            self._environment["LD_PRELOAD"] = f"{variables.get('LD_PRELOAD', '')} {self._library}"
            self._environment["ASAN_OPTIONS"] += ":verify_asan_link_order=0"
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(
                [self.program, *([file] if file else [])],
                cwd=self.folder,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self.wait_for("an active window", self._active_window)

    def hand_over(self, file: Path) -> None:
        """Starts a second copy, which passes the file to the running one and exits."""
        subprocess.run([self.program, file], check=True, timeout=PATIENCE, env=self._environment)

    def kill(self) -> None:
        """Sends SIGKILL."""
        if self._process is not None:
            self._process.kill()
            self._process.wait()
        self._process = None
        self._cells = {}

    def press_at_once(self, *keys: str) -> None:
        """The app gets the keys with no frame between them, as it may on a busy machine."""
        self._process.send_signal(signal.SIGSTOP)
        self.press(*keys)
        self._process.send_signal(signal.SIGCONT)

    def wait_for_exit(self) -> int:
        status = self._process.wait(PATIENCE)
        self.kill()
        return status

    def output(self) -> str:
        return self._log.read_text(errors="replace")

    def check_health(self) -> None:
        """Fails if the app has logged a warning or worse, or has ended by itself."""
        for line in self.output().splitlines():
            if COMPLAINT.search(line):
                raise Failure(f"the app logged: {line}")
        if self._process is not None and self._process.poll() is not None:
            raise Failure(f"the app ended with status {self._process.returncode}")

    # Reading the window

    def showing(self, *roles: object) -> Iterator[Node]:
        """Everything on screen, or only what has one of the roles."""
        for window in self._windows():
            nodes = showing_under(window, pyatspi.ROLE_TABLE_CELL in roles)
            yield from (n for n in nodes if not roles or n.getRole() in roles)

    def texts(self) -> list[str]:
        return [text for text in map(text_of, self.showing()) if text]

    def button(self, name: str) -> Node:
        def find() -> list[Node]:
            buttons = (b for b in self.showing(*BUTTON_ROLES) if name_of(b) == name)
            enabled = (b for b in buttons if has_state(b, pyatspi.STATE_SENSITIVE))
            return list(itertools.islice(enabled, 1))

        return self.wait_for(f"an enabled button named {name!r}", find)[0]

    def cell(self, row: int, column: int) -> Node:
        """Its name and description are what a screen reader says."""
        return self._all_cells()[row, column]

    def board(self) -> str:
        """The digits row by row, with "." for an empty cell and "?" for one that does not say."""
        matches = (CELL_NAME.match(node.name or "") for node in self._all_cells().values())
        return "".join(match[3].replace("empty", ".") if match else "?" for match in matches)

    def forget_board(self) -> None:
        """Call when another view, with a board of its own, has come up."""
        self._cells = {}

    def focus(self) -> tuple[int, int] | None:
        cells = self._all_cells().items()
        return next((at for at, node in cells if has_state(node, pyatspi.STATE_FOCUSED)), None)

    def selection(self) -> list[tuple[int, int]]:
        cells = self._all_cells().items()
        return [at for at, node in cells if has_state(node, pyatspi.STATE_SELECTED)]

    def saves(self) -> dict[str, bytes]:
        """The files in the games folder."""
        return {path.name: path.read_bytes() for path in self._save_files()}

    def screenshot(self, path: Path | str) -> None:
        """Saves the active window as a PNG, once it has stopped moving or after two seconds."""
        command = ["import", "-silent", "-window", self._window_id(), "-strip", "png:-"]
        deadline = time.monotonic() + 2
        previous, image = b"", subprocess.check_output(command)
        while image != previous and time.monotonic() < deadline:
            time.sleep(0.15)
            previous, image = image, subprocess.check_output(command)
        Path(path).write_bytes(image)

    # Waiting

    def wait_for(self, what: str, probe: Callable[[], T]) -> T:
        """Returns the first true value of `probe`."""
        deadline = time.monotonic() + PATIENCE
        while True:
            self.check_health()
            try:
                if found := probe():
                    return found
            except (GLib.Error, FileNotFoundError):
                self._cells = {}  # A widget or a file went away while it was being read.
            if time.monotonic() > deadline:
                raise Failure(f"waited {PATIENCE:g} s for {what}")
            time.sleep(0.02)

    def wait_for_equal(self, what: str, read: Callable[[], T], expected: T) -> None:
        found = None

        def matches() -> bool:
            nonlocal found
            found = read()
            return found == expected

        try:
            self.wait_for(f"{what} to be {expected!r}", matches)
        except Failure as failure:
            raise Failure(f"{failure}; it was {found!r}") from None

    def wait_for_board(self, expected: str) -> None:
        self.wait_for_equal("the board", self.board, expected)

    def wait_for_focus(self, row: int, column: int) -> None:
        self.wait_for_equal("the focus", self.focus, (row, column))

    def wait_for_cell(self, row: int, column: int, words: str) -> None:
        """Waits until a screen reader would say just this of the cell, after its place."""
        expected = f"Row {row}, column {column}: {words}"
        self.wait_for_equal("the cell's name", lambda: self.cell(row, column).name, expected)

    def wait_for_selection(self, *cells: tuple[int, int]) -> None:
        self.wait_for_equal("the selection", self.selection, sorted(cells))

    def wait_for_text(self, pattern: str) -> str:
        """Returns the first text on screen in which the regular expression is found."""
        return self.wait_for(f"the text {pattern!r}", lambda: self._texts_with(pattern))[0]

    def wait_for_no_text(self, pattern: str) -> None:
        self.wait_for(f"the text {pattern!r} to go", lambda: not self._texts_with(pattern))

    def wait_for_save(self) -> None:
        """Waits until the moves made so far are on disk.

        The first write from now on may have begun before the last move, but the second has not.
        With the clock stopped there may be no such writes, and then a quiet spell has to do.
        """
        writes: list[tuple[int, float]] = []

        def is_saved() -> bool:
            latest = max((path.stat().st_mtime_ns for path in self._save_files()), default=None)
            if latest is not None and (not writes or latest != writes[-1][0]):
                writes.append((latest, time.monotonic()))
            return len(writes) > 2 or (bool(writes) and time.monotonic() - writes[-1][1] > QUIET)

        self.wait_for("the game to be saved", is_saved)

    # Input

    def press(self, *keys: str) -> None:
        """Keys as xdotool names them: "5", "Left", "ctrl+shift+z"."""
        if keys:
            xdotool("key", *keys)

    def go_to(self, row: int, column: int) -> None:
        """Moves the focus with the arrow keys."""
        start = self.wait_for("a cell to have the focus", self.focus)
        down, right = row - start[0], column - start[1]
        self.press(*["Down"] * down, *["Up"] * -down, *["Right"] * right, *["Left"] * -right)
        self.wait_for_focus(row, column)

    def tab_to(self, node: Node) -> None:
        def arrives() -> bool:
            self.press("Tab")
            time.sleep(0.1)
            return has_state(node, pyatspi.STATE_FOCUSED)

        self.wait_for(f"Tab to reach {node.name!r}", arrives)

    def activate(self, name: str) -> None:
        """Presses a button as a screen reader would. This works in popovers too."""
        if not self.button(name).queryAction().doAction(0):
            raise Failure(f"the button {name!r} refused to be pressed")

    def choose(self, name: str, steps: int) -> None:
        """Picks the item of a drop-down that is so many steps below its first."""
        boxes = lambda: [n for n in self.showing(pyatspi.ROLE_COMBO_BOX) if n.name == name]
        box = self.wait_for(f"a drop-down named {name!r}", boxes)[0]
        self.click(box)
        self.wait_for("its list", lambda: list(self.showing(pyatspi.ROLE_LIST_ITEM)))
        self.press("Home", *["Down"] * steps, "Return")
        self.wait_for("its list to close", lambda: not list(self.showing(pyatspi.ROLE_LIST_ITEM)))

    def choose_tool(self, name: str) -> None:
        """Clicks an item of the play view's More Tools menu."""
        menu = self.button("More Tools")
        items = lambda: [node for node in showing_under(menu, False) if name_of(node) == name]
        self.click(menu)
        item = self._settled_extents(self.wait_for(f"the item {name!r}", items)[0])
        button = extents(menu)
        below = item.y + item.height // 2 - (button.y + button.height // 2)
        if not self.has_true_extents:
            below += MENU_ARROW
        xdotool("mousemove_relative", 0, below)
        xdotool("mousemove_relative", 1, 0)  # As in point_at.
        xdotool("click", 1)
        self.wait_for("the menu to close", lambda: not items())

    def run_action(self, name: str) -> None:
        """Activates a "win" action, as its menu item would."""
        actions = self.wait_for("an active window", self._active_window).queryAction()
        names = [actions.getName(i) for i in range(actions.nActions)]
        actions.doAction(names.index(f"win.{name}"))

    def run_app_action(self, name: str) -> None:
        """Activates an "app" action, as the desktop would."""
        path = "/" + APP_ID.replace(".", "/")
        arguments = GLib.Variant("(sava{sv})", (name, [], {}))
        Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            APP_ID, path, "org.gtk.Actions", "Activate", arguments, None, 0, -1
        )

    def print_to_file(self, button: str = "Print") -> None:
        """Answers GTK's print dialog, which then writes output.pdf or preview.pdf in the app's folder."""

        def in_dialog(*roles: object) -> Iterator[Node]:
            dialogs = (w for w in self._windows() if w.getRole() == pyatspi.ROLE_DIALOG)
            return (n for w in dialogs for n in showing_under(w, False) if n.getRole() in roles)

        def choose_printer() -> bool:
            lists = in_dialog(pyatspi.ROLE_LIST)
            return any(node.querySelection().selectChild(0) for node in lists)

        def press_print() -> bool:
            # GTK 4.8 calls it "_Print Print".
            buttons = (b for b in in_dialog(pyatspi.ROLE_PUSH_BUTTON) if b.name.endswith(button))
            enabled = (b for b in buttons if has_state(b, pyatspi.STATE_SENSITIVE))
            return any(button.queryAction().doAction(0) for button in enabled)

        self.wait_for("the file printer", choose_printer)
        self.wait_for(f"the {button} button", press_print)

    def choose_path(self, path: Path) -> None:
        """In a file chooser's entry, all at once: keys would race with its completion."""

        def find() -> list[Node]:
            entries = showing_under(self._active_window() or [], False)
            states = pyatspi.STATE_EDITABLE, pyatspi.STATE_FOCUSED
            return [entry for entry in entries if all(has_state(entry, s) for s in states)]

        entry = self.wait_for("the chooser's entry", find)[0]
        entry.queryEditableText().setTextContents(str(path))
        self.wait_for("the path", lambda: text_of(entry).startswith(str(path)))
        self.press("Return")

    def close_dialog(self) -> None:
        self.press("Escape")

    def origin_of(self, node: Node) -> tuple[int, int]:
        """Where a widget starts in a screenshot."""
        box = self._settled_extents(node)
        margin_x, margin_y = self._margins()
        return margin_x + box.x, margin_y + box.y

    def point_at(self, node: Node, across: float = 0.5, down: float = 0.5) -> None:
        """Moves the pointer into a widget of the active window, by parts of its size."""
        x, y = self.origin_of(node)
        box = extents(node)
        x, y = x + int(box.width * across), y + int(box.height * down)
        xdotool("mousemove", "--window", self._window_id(), x - 1, y)
        # Right after a menu, GTK misses a pointer that arrives in one jump, as no hand's does.
        xdotool("mousemove_relative", 1, 0)

    def click(self, node: Node, button: int = 1) -> None:
        """Clicks the middle of a widget of the active window with the pointer."""
        self.point_at(node)
        xdotool("click", button)

    def double_click_cell(self, row: int, column: int) -> None:
        self.point_at(self.cell(row, column))
        xdotool("click", "--repeat", 2, "--delay", 40, 1)

    def drag_over(self, *cells: tuple[int, int]) -> None:
        self.point_at(self.cell(*cells[0]))
        xdotool("mousedown", 1)
        try:
            for cell in cells[1:]:
                self.point_at(self.cell(*cell))
        finally:
            xdotool("mouseup", 1)

    def click_cell(self, row: int, column: int, button: int = 1) -> None:
        self.click(self.cell(row, column), button)

    def click_button(self, name: str) -> None:
        self.click(self.button(name))

    def size(self) -> tuple[int, int]:
        """The size of the active window, without its border."""
        box = extents(self.wait_for("an active window", self._active_window))
        return box.width, box.height

    def resize(self, width: int, height: int) -> None:
        """Fails if the window cannot take that size."""
        margin_x, margin_y = self._margins()
        xdotool("windowsize", self._window_id(), width + 2 * margin_x, height + 2 * margin_y)
        self.wait_for_equal("the window's size", self.size, (width, height))

    # Private

    def _windows(self) -> Iterator[Node]:
        for root in pyatspi.Registry.getDesktop(0):
            try:
                is_ours = root is not None and root.get_process_id() == self._process.pid
            except GLib.Error:
                continue  # An app that was killed, which the registry has yet to drop.
            if is_ours:
                yield from (w for w in root if w is not None and is_showing(w))

    def _active_window(self) -> Node | None:
        """GTK 4.8 never calls a dialog active."""
        states = pyatspi.STATE_MODAL, pyatspi.STATE_ACTIVE
        return next((w for s in states for w in self._windows() if has_state(w, s)), None)

    def _save_files(self) -> list[Path]:
        """Leaves out the temporary files of a write in progress."""
        return [path for path in self.games.glob("*") if not UNFINISHED.search(path.name)]

    def _window_id(self) -> str:
        return xdotool("getactivewindow").strip()

    def _margins(self) -> tuple[int, int]:
        """The border that GTK draws around a window, which accessible positions leave out."""
        width, height = self.size()
        lines = xdotool("getwindowgeometry", "--shell", self._window_id()).split()
        outer = dict(line.split("=") for line in lines)
        return (int(outer["WIDTH"]) - width) // 2, (int(outer["HEIGHT"]) - height) // 2

    def _settled_extents(self, node: Node) -> Any:
        """Waits out a transition, in which a click would miss."""
        places = [None]

        def is_still() -> bool:
            places.append(tuple(extents(node)))
            return places[-3:] == [places[-1]] * 3

        self.wait_for(f"{node.name!r} to stop moving", is_still)
        return extents(node)

    def _texts_with(self, pattern: str) -> list[str]:
        """Just the first, which spares the rest of the walk."""
        texts = map(text_of, self.showing())
        return list(itertools.islice((t for t in texts if t and re.search(pattern, t)), 1))

    def _all_cells(self) -> dict[tuple[int, int], Node]:
        """Walking the tree is slow, so the cells are kept for as long as they exist."""
        if not self._cells or not CELL_NAME.match(next(iter(self._cells.values())).name or ""):
            self._cells = self.wait_for("the cells of a board", self._find_cells)
        return self._cells

    def _find_cells(self) -> dict[tuple[int, int], Node]:
        cells = {
            (int(match[1]), int(match[2])): node
            for node in self.showing(pyatspi.ROLE_TABLE_CELL)
            if (match := CELL_NAME.match(node.name or ""))
        }
        # A board that was filled in during the walk is found in part: try again.
        side = math.isqrt(len(cells))
        is_whole = cells and max(cells) == (side, side) and len(cells) == side * side
        return dict(sorted(cells.items())) if is_whole else {}
