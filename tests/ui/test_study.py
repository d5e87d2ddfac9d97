"""Threads, other steps, the walk-through, and watching the computer."""

import pyatspi
import tap
from puzzles import EASY, EASY_SOLUTION, HARD, HARD_SOLUTION, open_puzzle, with_digit


def test_a_thread_survives_a_restart_and_winds_back(app):
    # The 3 is wrong, and takes the last candidate of row 1, column 3.
    puzzle = with_digit(with_digit(EASY_SOLUTION, 1, 1, "."), 1, 3, ".")
    open_puzzle(app, puzzle)
    app.press("t")
    app.wait_for_text("^Try a Digit$")
    app.press("3")
    app.wait_for_text("^Dead End$")
    app.wait_for_save()

    app.launch()
    app.wait_for_text("Trying 3 in R1C1")
    app.press("shift+t")
    app.wait_for_board(puzzle)
    app.wait_for_no_text("^Dead End$")
    app.wait_for_text("^The thread is wound back")


def test_threads_nest_and_hints_follow_the_assumption(app):
    open_puzzle(app, HARD)
    app.resize(360, 640)
    app.go_to(1, 2)
    app.press("t", "9", "Down", "Down", "t")
    app.click_button("1")
    app.wait_for_board(with_digit(with_digit(HARD, 1, 2, "9"), 3, 2, "1"))
    app.wait_for_text(r"Trying 9 in R1C2\n.*Trying 1 in R3C2")
    app.press("h")
    app.wait_for_text("^Look at")
    app.press("Escape")
    app.click_button("Wind Back")
    app.wait_for_board(with_digit(HARD, 1, 2, "9"))
    app.click_button("Keep")
    app.press("h")
    app.wait_for_text("There is a mistake")


def test_another_step_can_be_chosen(app):
    open_puzzle(app, EASY)
    app.press("h")
    app.wait_for_text("^Look at")
    app.press("o")
    app.wait_for_text("^Hidden Single$")
    app.press("Down", "Return")
    app.wait_for_text(r"^1 of \d+$")
    app.press("Return")
    app.wait_for_equal("empty cells", lambda: app.board().count("."), EASY.count(".") - 1)


def test_the_walkthrough_leaves_the_game_alone(app):
    open_puzzle(app, HARD)
    app.press("ctrl+e")
    app.wait_for_text(r"^Step 1 of \d+ · 1/")
    app.press("Right")
    app.wait_for_text(r"^Step 1 of \d+ · 2/")
    app.press("Down", "Down", "Up")
    app.wait_for_text(r"^Step 2 of \d+ · 1/")
    app.press("space")
    app.wait_for_text(r"^Step (2 of \d+ · [2-9]|[3-9] of|\d\d of)")
    app.click(next(app.showing(pyatspi.ROLE_SLIDER)))
    app.wait_for_text(r"^Step [23]\d of")
    app.press("End")
    app.wait_for_text("^The Solution$")
    app.forget_board()
    app.wait_for_board(HARD_SOLUTION)

    app.press("Escape")
    app.wait_for_text("^Hard · Classic$")
    app.forget_board()
    app.wait_for_board(HARD)


def test_playing_on_from_the_walkthrough(app):
    open_puzzle(app, HARD)
    app.resize(360, 640)
    app.press("ctrl+e")
    app.wait_for_text("^Step 1 of")
    assert app.size() == (360, 640)
    app.forget_board()
    app.press("f")
    app.wait_for("all candidates", lambda: "center" in app.cell(1, 2).name)
    app.press("Down", "Down", "Down")
    app.wait_for_text("^Step 4 of")
    app.activate("Play From Here")
    app.wait_for_text("^Hard · Classic$")
    app.forget_board()
    app.wait_for_equal("empty cells", lambda: app.board().count("."), HARD.count(".") - 3)


def test_both_engines_can_be_watched_to_the_end(app):
    open_puzzle(app, HARD)
    app.run_action("watch")
    app.wait_for_text("^Nothing has been tried")
    app.forget_board()
    app.press("period")
    app.wait_for_text(r"^Trying \d in R\dC\d")
    next(app.showing(pyatspi.ROLE_SLIDER)).queryValue().currentValue = 4
    for engine in "Backtracking", "Dancing Links":
        app.click_button(engine)
        app.wait_for_no_text("^Every cell is filled")
        app.press("space")
        app.wait_for_text("^Every cell is filled")
        app.wait_for_board(HARD_SOLUTION)


if __name__ == "__main__":
    tap.main(globals())
