"""The hint ladder, from a nudge to a finished puzzle."""

import pyatspi
import tap
from driver import extents, has_state, text_of
from puzzles import EASY, EASY_SOLUTION, HARD, HARD_SOLUTION, open_puzzle, with_digit


def test_each_press_gives_a_little_more(app):
    open_puzzle(app, EASY)
    app.press("h")
    app.wait_for_text(r"^Look at box \d\.$")
    app.wait_for_no_text("Single")
    app.press("h")
    app.wait_for_text("^Hidden Single$")
    app.wait_for_text("^A digit has only one place left")
    app.press("period", "period")
    app.wait_for_text(r"^2 of \d$")
    app.press("comma")
    app.wait_for_text(r"^1 of \d$")
    app.wait_for_board(EASY)

    app.press("Return")
    app.wait_for_equal("empty cells", lambda: app.board().count("."), EASY.count(".") - 1)
    assert all(digit in (".", truth) for digit, truth in zip(app.board(), EASY_SOLUTION))
    placed = next(i for i, digit in enumerate(app.board()) if digit != EASY[i])
    app.wait_for_selection((placed // 9 + 1, placed % 9 + 1))
    app.press("ctrl+z")
    app.wait_for_board(EASY)


def test_a_mistake_comes_first_and_winds_back(app):
    open_puzzle(app, EASY)
    app.go_to(1, 1)
    app.press("3")
    app.go_to(5, 5)
    app.press(EASY_SOLUTION[40], "h")
    app.wait_for_text("There is a mistake")
    app.press("h")
    app.wait_for_text("The 3 in row 1, column 1 is wrong")
    app.activate("Wind Back")
    app.wait_for_board(EASY)
    app.press("ctrl+z")
    app.wait_for_board(with_digit(with_digit(EASY, 1, 1, "3"), 5, 5, EASY_SOLUTION[40]))


def test_a_hint_neither_moves_nor_covers_the_board(app):
    open_puzzle(app, EASY)
    for size in (360, 600), (900, 640):
        app.resize(*size)
        app.click_cell(9, 9)
        app.wait_for_focus(9, 9)
        corner = tuple(extents(app.cell(9, 9)))
        app.press("h")
        close = extents(app.button("Close Hint"))
        assert tuple(extents(app.cell(9, 9))) == corner
        assert close.x > corner[0] + corner[2] or close.y > corner[1] + corner[3]
        app.press("Escape", "Up")
        app.wait_for_no_text("Look at")


def test_a_nudge_leaves_the_pad_in_a_narrow_window(app):
    open_puzzle(app, EASY)
    app.resize(360, 560)
    app.click_button("Hint")
    app.wait_for_text("^Look at")
    app.click_cell(1, 1)
    app.click_button("2")
    app.wait_for_cell(1, 1, "2")


def test_hints_alone_solve_a_hard_puzzle(app):
    open_puzzle(app, HARD)
    app.press("h")
    app.wait_for_text("^Look at")
    title = next(n for n in app.showing(pyatspi.ROLE_LABEL) if text_of(n) == "Hint")
    apply = app.button("Apply")
    titles = set()
    while True:
        app.press("h")
        titles.add(app.wait_for("a name", lambda: text_of(title).replace("Hint", "")))
        app.press("Return")
        app.wait_for("the card to go", lambda: not has_state(apply, pyatspi.STATE_SENSITIVE))
        if app.board() == HARD_SOLUTION:
            break
        app.press("h")
        app.wait_for("a nudge", lambda: text_of(title) == "Hint")
    app.wait_for_text("^Solved$")
    assert "X-Wing" in titles


if __name__ == "__main__":
    tap.main(globals())
