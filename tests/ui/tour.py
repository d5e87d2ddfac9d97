"""A tour of every view. Each leg is a generator that yields a view's name while it is up."""

import pyatspi
from covers import find
from driver import has_state, showing_under
from puzzles import EASY, EASY_SOLUTION, HARD, open_puzzle, with_digit

TOPICS = (
    "Where It Came From",
    "Latin Squares",
    "Graph Coloring",
    "How Many Grids?",
    "How Many Really Differ?",
    "How Many Givens?",
    "Givens Are Not Difficulty",
    "How Computers Solve It",
)


def menu(app, name):
    button = app.button(name)
    count = lambda: len(list(showing_under(button, False)))
    closed = count()
    app.click(button)
    app.wait_for(f"the menu {name!r}", lambda: count() > closed)
    yield name
    app.press("Escape")
    app.wait_for("the menu to close", lambda: count() == closed)


def cover(app, action, pattern):
    app.run_action(action)
    find(app, pattern)
    yield action
    app.run_action("back")


def dialog(app, key, text):
    app.press(key)

    def is_up():
        """From libadwaita 1.5 on, a dialog lies inside the window."""
        is_modal = has_state(app._active_window(), pyatspi.STATE_MODAL)
        return is_modal or any(True for _ in app.showing(pyatspi.ROLE_DIALOG))

    app.wait_for("a dialog", is_up)
    yield text
    app.close_dialog()
    app.wait_for("the dialog to close", lambda: not is_up())


def play(app):
    yield "play"
    yield from menu(app, "Main Menu")
    yield from menu(app, "More Tools")
    app.press("h")
    find(app, "^Look at")
    app.press("h", "period")
    find(app, r"^1 of \d+$")
    yield "hint"
    yield from menu(app, "Other Steps Here")
    app.activate("Close Hint")
    app.click_cell(1, 2)
    app.press("t", "9", "v")
    find(app, "Trying 9")
    yield "thread and colors"
    app.press("z", "p")
    find(app, "^Resume$")
    yield "paused"
    app.press("p")
    yield from dialog(app, "ctrl+comma", "preferences")
    yield from dialog(app, "ctrl+question", "shortcuts")


def study(app):
    yield from cover(app, "history", r"^Move \d+ of")
    yield from cover(app, "watch", "^Backtracking tries")
    app.run_action("walkthrough")
    find(app, "^Step 1 of")
    yield "walkthrough"
    first = app._active_window()
    app.press("F5")
    app.wait_for("the presentation", lambda: app._active_window() not in (None, first))
    yield "present"
    app.press("Escape")
    app.wait_for("the first window", lambda: app._active_window() == first)
    app.run_action("back")


def finish(app):
    app.hand_over(app.write_file("last.txt", with_digit(EASY_SOLUTION, 1, 1, ".")))
    app.forget_board()
    app.wait_for_cell(1, 1, "empty")
    app.click_cell(1, 1)
    app.press("4", EASY_SOLUTION[0])
    find(app, "^Solved$")
    yield "solved"
    yield from cover(app, "review", "^How It Went$")


def library(app):
    app.run_action("library")
    tabs = lambda: {tab.name: tab for tab in app.showing(pyatspi.ROLE_PAGE_TAB)}
    app.wait_for("the library", lambda: "Daily" in tabs())
    for name, tab in tabs().items():
        tab.queryAction().doAction(0)
        app.wait_for(f"the tab {name!r}", lambda tab=tab: has_state(tab, pyatspi.STATE_SELECTED))
        yield f"library {name}"
    app.run_action("back")
    app.hand_over(app.write_file("puzzles.txt", f"{EASY}\n{EASY}1\n{HARD}\n"))
    find(app, "^2 puzzles$")
    yield "collection"
    app.run_action("back")


def editor(app):
    app.press("ctrl+shift+n")
    app.button("Puzzle Setup")
    yield "editor"
    yield from menu(app, "Tool")
    app.activate("Puzzle Setup")
    app.wait_for_text("^Title$")
    yield "puzzle setup"
    app.press("Escape")
    app.wait_for_no_text("^Title$")
    app.run_action("back")


def learn(app):
    app.press("alt+2")
    find(app, "^Next Up")
    yield "learn"
    app.press(*"nakedpair", "Return")
    find(app, "^Why It Works$")
    yield "lesson idea"
    for part, pattern in ("Watch", "^Example 1"), ("Find It", "^Your Turn$"), ("Play", "^Start "):
        app.activate(part)
        find(app, pattern)
        yield f"lesson {part}"


def print_and_math(app):
    app.press("alt+3")
    find(app, "^Print…$")
    yield "print"
    app.press("alt+4")
    find(app, "^But Where Is the Math")
    yield "math"
    for topic in TOPICS:
        app.activate(topic if topic == TOPICS[0] else "Next Topic")
        app.wait_for_text(f"^{topic}")
        yield topic


def manual(app):
    app.press("alt+1", "F1")
    find(app, "^Playing$")
    yield "help"
    app.press("Escape")


LEGS = play, study, finish, library, editor, learn, print_and_math, manual


def visit(app, legs=LEGS, **variables):
    open_puzzle(app, HARD, **variables)
    for leg in legs:
        yield from leg(app)
