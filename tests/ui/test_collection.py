"""A file of several puzzles."""

import pyatspi
import tap
from driver import BUTTON_ROLES, has_state, name_of, showing_under
from puzzles import EASY, HARD, HARD_SOLUTION, with_digit


def focused_row(app):
    """Its name and description. A list has many rows, so this does not look inside them."""
    rows = next(app.showing(pyatspi.ROLE_LIST), [])
    focused = (row for row in rows if row is not None and has_state(row, pyatspi.STATE_FOCUSED))
    return next((f"{row.name}: {row.description}" for row in focused), "")


def wait_for_row(app, start, end=""):
    def is_there():
        row = focused_row(app)
        return row.startswith(start) and row.endswith(end)

    app.wait_for(f"the focus on a row {start!r} ... {end!r}", is_there)


def test_plays_the_third_puzzle(app):
    app.launch(app.write_file("puzzles.txt", f"{EASY}\n{EASY}1\n{HARD}\n4{EASY[1:]}\n"))
    app.wait_for_text("^3 puzzles$")
    app.wait_for_text("^1 more could not be read$")
    app.wait_for_text("^Line 2: ")
    app.wait_for_text("^No solution$")
    wait_for_row(app, "Puzzle 1: Classic")
    app.press("Down", "Down")
    wait_for_row(app, "Puzzle 3: ", "Hard · 3.4 · Hidden Pair")
    app.press("Return")
    app.wait_for_board(HARD)
    app.go_to(1, 2)
    app.press(HARD_SOLUTION[1])
    app.wait_for_board(with_digit(HARD, 1, 2, HARD_SOLUTION[1]))


def test_goes_to_a_far_puzzle(app):
    app.launch(app.write_file("puzzles.txt", f"{EASY}\n" * 998 + f"{HARD}\n{EASY}\n"))
    app.wait_for_text("^1000 puzzles$")
    menu = app.button("Sort and Filter")
    items = lambda: [n for n in showing_under(menu, False) if n.getRole() in BUTTON_ROLES]
    app.click(menu)
    hard = app.wait_for("a level", lambda: [n for n in items() if name_of(n) == "Hard"])[0]
    hard.queryAction().doAction(0)
    app.wait_for_text("^1 of 1000 puzzles$")
    app.press("ctrl+f", "9", "9", "9", "Return")
    wait_for_row(app, "Puzzle 999: ", "Hidden Pair")
    app.press("Return")
    app.wait_for_board(HARD)
    app.run_action("collection")
    wait_for_row(app, "Puzzle 999: ")
    app.activate("Print These Puzzles")
    app.wait_for_text("^From a File$")
    app.wait_for_text(r"^puzzles\.txt$")


if __name__ == "__main__":
    tap.main(globals())
