"""Opening a puzzle, making moves, and coming back to them."""

import tap
from puzzles import EASY, EASY_SOLUTION, open_puzzle, with_digit

DIGIT = EASY_SOLUTION[0]
AFTER_MOVE = with_digit(EASY, 1, 1, DIGIT)


def make_move(app):
    app.go_to(1, 1)
    app.press(DIGIT)
    app.wait_for_board(AFTER_MOVE)


def test_opens_a_file_with_the_focus_on_the_board(app):
    open_puzzle(app, EASY)
    app.wait_for("a cell to have the focus", app.focus)


def test_arrows_move_and_wrap(app):
    open_puzzle(app, EASY)
    app.go_to(1, 1)
    for key, row, column in [
        ("Right", 1, 2),
        ("Down", 2, 2),
        ("Left", 2, 1),
        ("Left", 2, 9),
        ("Up", 1, 9),
        ("Up", 9, 9),
    ]:
        app.press(key)
        app.wait_for_focus(row, column)


def test_click_chooses_the_cell_for_a_digit(app):
    open_puzzle(app, EASY)
    app.go_to(1, 2)
    app.press("7")
    app.wait_for_text("cannot be changed")
    app.click_cell(5, 5)
    app.wait_for_focus(5, 5)
    app.wait_for_no_text("cannot be changed")
    app.press(EASY_SOLUTION[40])
    app.wait_for_board(with_digit(EASY, 5, 5, EASY_SOLUTION[40]))


def test_undo_and_redo(app):
    open_puzzle(app, EASY)
    make_move(app)
    app.press("ctrl+z")
    app.wait_for_board(EASY)
    app.press("ctrl+shift+z")
    app.wait_for_board(AFTER_MOVE)


def test_resumes_after_sigkill(app):
    open_puzzle(app, EASY)
    make_move(app)
    app.wait_for_save()
    app.kill()

    app.launch()
    app.wait_for_board(AFTER_MOVE)
    app.press("ctrl+z")
    app.wait_for_board(EASY)


def test_marks_and_conflicts_are_spoken(app):
    open_puzzle(app, EASY)
    app.go_to(1, 1)
    app.press("shift+3", "shift+KP_Down", "ctrl+7", "v", "1", "z")
    app.wait_for_cell(1, 1, "empty, corner marks 2 3, center marks 7, colored Red")
    app.press("4")
    app.wait_for_cell(1, 1, "4, in conflict, colored Red")
    app.wait_for_cell(1, 2, "4, given, in conflict")
    app.press("x", "5")
    app.wait_for_text("^Pencil marks go in empty cells")
    app.press("z", "Delete", "Delete", "Delete")
    app.wait_for_cell(1, 1, "empty")


def test_pad_works_at_360_pixels(app):
    open_puzzle(app, EASY)
    app.resize(360, 640)
    app.click_cell(1, 3)
    app.click_button("Corner")
    app.click_button("6")
    app.wait_for_cell(1, 3, "empty, corner marks 6")
    app.click_button("Digit")
    app.wait_for_equal("the count", lambda: app.button("3").description, "6 left")
    app.click_button("3")
    app.wait_for_cell(1, 3, "3")
    app.wait_for_equal("the count", lambda: app.button("3").description, "5 left")
    app.click_button("Erase")
    app.wait_for_board(EASY)


def test_pause_hides_the_board_and_takes_no_digits(app):
    open_puzzle(app, EASY)
    app.press("shift+2", "v", "1", "z", "p")
    app.wait_for_cell(1, 1, "hidden")
    assert all(app.cell(row, row).name.endswith(": hidden") for row in range(1, 10))
    app.press("5", "p")
    app.wait_for_board(EASY)
    make_move(app)


def test_restart_asks_nothing_and_can_be_undone(app):
    open_puzzle(app, EASY)
    make_move(app)
    app.click_button("Main Menu")
    app.activate("Restart Puzzle")
    app.wait_for_board(EASY)
    app.wait_for_text("Undo brings your work back")
    app.press("ctrl+z")
    app.wait_for_board(AFTER_MOVE)


def test_last_digit_solves_and_undo_reopens(app):
    nearly = with_digit(EASY_SOLUTION, 1, 1, ".")
    open_puzzle(app, nearly)
    app.press(DIGIT)
    app.wait_for_text("^Solved$")
    app.press("ctrl+z")
    app.wait_for_no_text("^Solved$")
    app.wait_for_board(nearly)


def test_a_smaller_solved_board_replaces_a_larger_one(app):
    open_puzzle(app, with_digit(EASY_SOLUTION, 9, 9, "."))
    app.press(EASY_SOLUTION[-1])
    app.wait_for_text("^Solved$")
    app.hand_over(app.write_file("small.txt", "1234341221434321\n"))
    app.wait_for_text("4×4$")
    app.forget_board()
    app.wait_for_board("1234341221434321")


def test_tab_reaches_every_control_and_comes_back(app):
    open_puzzle(app, EASY)
    app.press("h")
    app.tab_to(app.button("Apply"))
    app.tab_to(app.cell(1, 1))


def test_typing_goes_on_when_the_focused_button_is_disabled(app):
    open_puzzle(app, EASY)
    app.tab_to(app.button("Thread"))
    app.press("space")
    app.wait_for_focus(1, 1)
    app.press(DIGIT)
    app.wait_for_board(AFTER_MOVE)


def test_letters_are_digits_on_a_large_board(app):
    digits = "123456789ABCDEFG"
    full = "".join(digits[(r * 4 + r // 4 + c) % 16] for r in range(16) for c in range(16))
    open_puzzle(app, full[:9] + ".." + full[11:])
    app.press("a", "alt+d", "b")
    app.wait_for_board(full)


if __name__ == "__main__":
    tap.main(globals())
