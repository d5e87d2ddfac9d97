"""Typing in a puzzle, drawing clues, and keeping the draft."""

import tap
from driver import name_of, showing_under
from puzzles import EASY, EASY_SOLUTION

BLANK = "." * 81


def open_editor(app, **variables):
    app.launch(**variables)
    app.wait_for("a game", app.focus)
    app.press("ctrl+shift+n")
    app.button("Puzzle Setup")
    app.forget_board()
    app.wait_for_focus(1, 1)


def choose_tool(app, name):
    menu = app.button("Tool")
    app.press("ctrl+t")
    nodes = lambda: showing_under(menu, False)
    items = lambda: [n for n in nodes() if name_of(n) == name and n.getRoleName() != "label"]
    app.wait_for(f"the tool {name!r}", items)[0].queryAction().doAction(0)
    app.wait_for("the board to have the focus again", app.focus)


def clues_at(app, row, column):
    app.go_to(row, column)
    return app.cell(row, column).description


def test_types_in_a_puzzle_and_plays_it(app):
    open_editor(app)
    app.press("5", "5")
    app.wait_for_text("No solution")
    app.wait_for_cell(1, 2, "5, given, in conflict")
    app.press("BackSpace", "BackSpace")
    app.wait_for_board(BLANK)
    app.press(*(digit.replace(".", "0" if i % 2 else "space") for i, digit in enumerate(EASY)))
    app.wait_for_board(EASY)
    app.wait_for_text("One solution · Easy")
    app.activate("Play")
    app.button("Hint")
    app.forget_board()
    app.wait_for_board(EASY)
    app.go_to(1, 1)
    app.press(EASY_SOLUTION[0])
    app.wait_for_board(EASY_SOLUTION[0] + EASY[1:])


def test_draws_clues_and_undoes_them(app):
    open_editor(app)
    choose_tool(app, "Killer Cage")
    app.drag_over((1, 1), (1, 2), (2, 2))
    app.wait_for_text("Type this clue’s value")
    app.press("1", "7")
    app.wait_for_text("value is 17")
    choose_tool(app, "Thermo")
    app.drag_over((5, 5), (6, 6), (6, 7))
    app.wait_for_selection((5, 5), (6, 6), (6, 7))
    app.wait_for("the cage", lambda: "17" in clues_at(app, 1, 2))
    app.wait_for("the thermometer", lambda: "hermometer" in clues_at(app, 6, 6))

    app.press("ctrl+z")
    app.wait_for_equal("the undone thermometer", lambda: clues_at(app, 6, 7), "")
    app.press("shift+Down", "shift+Next", "Return")
    app.wait_for_selection((6, 7), (7, 7), (8, 8))
    app.activate("Erase Clue")
    app.wait_for_selection((8, 8))
    app.wait_for_equal("the erased thermometer", lambda: clues_at(app, 7, 7), "")


def test_makes_it_unique_and_keeps_the_draft_through_a_kill(app):
    open_editor(app)
    app.activate("1")
    app.activate("Skip")
    app.activate("2")
    app.wait_for_board("1.2" + BLANK[3:])
    app.wait_for_text("Many solutions")
    app.press("ctrl+d")
    app.wait_for_cell(1, 2, "empty, center marks 3 4 5 6 7 8 9")
    app.press("ctrl+u")
    app.wait_for_text(r"Added \d+ givens")
    app.wait_for_text("One solution")
    board = app.board()

    # The window's commands are about the draft, not the game behind it.
    app.press("ctrl+e")
    app.wait_for_text("^Step 1 of")
    app.forget_board()
    app.wait_for_board(board)

    files = lambda: (app.folder / "data" / "ariadne").glob("draft*")
    app.wait_for("the draft to be saved", lambda: any(board[:9] in f.read_text() for f in files()))
    open_editor(app)
    app.wait_for_board(board)


def test_mends_a_puzzle_with_no_solution_and_minimizes_it(app):
    app.launch(app.write_file("typo.txt", "3" + EASY[1:]))
    app.activate("Fix in the Editor")
    app.wait_for_text("marked givens conflict")
    app.press("ctrl+e")
    app.wait_for_text("^This puzzle has no solution$")
    app.forget_board()
    app.go_to(1, 1)
    app.press("Delete")
    app.wait_for_text("underlined givens are redundant")
    app.press("ctrl+m")
    app.wait_for_text("No given is redundant")
    assert app.board().count(".") > EASY.count(".")
    app.press("ctrl+z")
    app.wait_for_board(EASY)


if __name__ == "__main__":
    tap.main(globals())
