"""What a screen reader gets: a name for every control, and every sentence of a hint."""

import os
import re
import subprocess

import pyatspi
import tap
import tour
from covers import find
from driver import BUTTON_ROLES, has_state, is_showing, name_of, text_of, xdotool
from gi.repository import GLib
from puzzles import EASY, EASY_SOLUTION, open_puzzle, with_digit

# These are spoken when the focus enters them, and may go without a name.
GROUP_ROLES = (
    pyatspi.ROLE_LIST,
    pyatspi.ROLE_MENU,
    pyatspi.ROLE_PAGE_TAB_LIST,
    pyatspi.ROLE_PANEL,
    pyatspi.ROLE_TABLE,
)
PLAIN_ROLES = pyatspi.ROLE_LABEL, pyatspi.ROLE_IMAGE, pyatspi.ROLE_SCROLL_BAR
LABELED_BY = pyatspi.RELATION_LABELLED_BY
FAULTS = {
    "has no name": r"^\s*$",
    "is named after its class": r"\b(Gtk|Adw|Ari)[A-Z]",
    "has its name twice": r"^_?(\D+) _?\1$",
    "has an underscore": r"_",
    "has markup": r"</?[a-z]+[ >]|&[a-z]+;",
}


def spoken_nodes(node, into_rows=True):
    """Controls and the groups around them. A board's first cell stands for them all."""
    for child in node:
        if child is None:
            continue
        role = child.getRole()
        # GTK calls every scroll pane focusable, though most pass the focus on.
        is_control = has_state(child, pyatspi.STATE_FOCUSABLE) and role != pyatspi.ROLE_SCROLL_PANE
        if (role in PLAIN_ROLES and not is_control) or not is_showing(child):
            continue
        if is_control or role in GROUP_ROLES:
            yield child
        is_whole = role in BUTTON_ROLES or role in (pyatspi.ROLE_PAGE_TAB, pyatspi.ROLE_COMBO_BOX)
        if role == pyatspi.ROLE_TABLE and child.name == "Sudoku board":
            yield from spoken_nodes([child[0]] if child.childCount else [])
        elif not (is_control and is_whole) and (into_rows or role != pyatspi.ROLE_LIST_ITEM):
            yield from spoken_nodes(child, into_rows)


def spoken_name(node):
    """Orca says what a control is labeled by before its name."""
    relations = (r for r in node.getRelationSet() if r.getRelationType() == LABELED_BY)
    labels = [r.getTarget(i) for r in relations for i in range(r.getNTargets())]
    is_image = lambda label: label.getRole() == pyatspi.ROLE_IMAGE or label.name == "GtkImage"
    images = [label.name for label in labels if is_image(label)]
    return " ".join([*images, name_of(node)])


def test_every_control_has_a_good_name(app):
    faults = {}
    for view in tour.visit(app):

        def read(into_rows=view != "shortcuts"):
            nodes = spoken_nodes(app._active_window() or [], into_rows)
            return [(node.getRole(), node.getRoleName(), spoken_name(node)) for node in nodes]

        for role, role_name, name in app.wait_for(f"the controls of {view}", read):
            for fault, pattern in FAULTS.items():
                if re.search(pattern, name) and (name or role not in GROUP_ROLES):
                    faults.setdefault(f"a {role_name} {name!r} {fault}", []).append(view)
    assert not faults, "\n".join(f"{fault} in {set(views)}" for fault, views in faults.items())


class Listener:
    """Hears announcements, which before GTK 4.14 are new descriptions of what has the focus."""

    def __init__(self, app):
        self.app = app
        self.heard = []
        events = "object:announcement", "object:property-change:accessible-description"
        pyatspi.Registry.registerEventListener(self.on_event, *events)

    def on_event(self, event):
        if "announcement" in event.type or has_state(event.source, pyatspi.STATE_FOCUSED):
            self.heard.append(event.any_data)

    def press(self, button):
        """Returns what is said in reply."""

        def listen():
            while GLib.MainContext.default().iteration(False):
                pass
            return " ".join(text for text in self.heard if text)

        listen()
        self.heard.clear()
        button.queryAction().doAction(0)
        return self.app.wait_for(f"an announcement after {button.name!r}", listen)


def test_a_game_is_won_by_what_the_hints_say(app):
    open_puzzle(app, EASY[:18] + EASY_SOLUTION[18:])
    listener = Listener(app)
    hint = app.button("Hint")
    said = listener.press(hint)
    sentence, onward, apply = find(app, "^Look"), app.button("Tell Me More"), app.button("Apply")
    n_frames = 0
    for n_empty in reversed(range(app.board().count("."))):
        assert said.startswith("Look"), said
        while has_state(onward, pyatspi.STATE_SENSITIVE):
            said = listener.press(onward)
            assert text_of(sentence) in said, said
            n_frames += 1
        before = app.board()
        said = listener.press(apply)
        (index,) = (i for i, digit in enumerate(app.board()) if digit != before[i])
        if n_empty > 0:
            assert f"{app.board()[index]} in R{index // 9 + 1}C{index % 9 + 1}" in said, said
            said = listener.press(hint)
    assert "The puzzle is solved." in said, said
    assert n_frames >= 2 * EASY[:18].count(".")


def test_entries_and_modes_are_spoken(app):
    open_puzzle(app, EASY)
    app.wait_for_focus(1, 1)
    listener = Listener(app)
    assert listener.press(app.button("2")) == "Row 1, column 1: 2"
    assert listener.press(app.button("Undo")) == "Row 1, column 1: empty"
    assert listener.press(app.button("Corner")) == "Corner marks"

    app.press("z", "t", "2")
    app.wait_for_cell(1, 1, "2, tried in thread 1")


def test_nothing_moves_at_the_finish_with_animations_off(app):
    settings = app.folder / "desktop" / "gtk-4.0"
    settings.mkdir(parents=True)
    (settings / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    folders = f"{settings.parent}:{os.environ['XDG_CONFIG_DIRS']}"
    open_puzzle(app, with_digit(EASY_SOLUTION, 1, 1, "."), XDG_CONFIG_DIRS=folders)
    app.wait_for_focus(1, 1)
    x, y = app.origin_of(app.cell(2, 2))
    window = xdotool("getactivewindow").strip()
    look = ["import", "-silent", "-window", window, "-crop", f"200x200+{x}+{y}", "rgb:-"]
    app.press(EASY_SOLUTION[0])
    app.wait_for_cell(1, 1, EASY_SOLUTION[0])
    # The first look may still find the board as it was. A wave would differ at every look.
    assert len({subprocess.check_output(look) for _ in range(6)}) <= 2
    find(app, "^Solved$")


def test_tab_is_never_trapped(app):
    app.launch(app.write_file("puzzles.txt", f"{EASY}\n" * 50))
    find(app, "^50 puzzles$")
    rows, before = next(app.showing(pyatspi.ROLE_LIST)), app.button("Print These Puzzles")
    app.wait_for("the focus on a row", lambda: has_state(rows[0], pyatspi.STATE_FOCUSED))
    app.press("Down", "Down", "shift+Tab")
    app.wait_for("the focus to leave the list", lambda: has_state(before, pyatspi.STATE_FOCUSED))

    # With no games solved, this page has no control.
    app.run_action("library")
    tabs = lambda: [t for t in app.showing(pyatspi.ROLE_PAGE_TAB) if t.name == "Statistics"]
    app.wait_for("the tab", tabs)[0].queryAction().doAction(0)
    find(app, "^No Games Solved Yet$")
    app.tab_to(app.button("Go Back"))


if __name__ == "__main__":
    tap.main(globals())
