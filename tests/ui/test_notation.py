"""Selecting, pencil marks, colors, links, and the two orders of entry."""

import subprocess

import pyatspi
import tap
from driver import has_state, xdotool
from puzzles import EASY, EASY_SOLUTION, open_puzzle, with_digit

ALL_CELLS = [(row, column) for row in range(1, 10) for column in range(1, 10)]
FOURS = [at for at, digit in zip(ALL_CELLS, EASY) if digit == "4"]


def wait_for_words(app, row, column, words):
    app.wait_for(f"the cell to say {words!r}", lambda: words in app.cell(row, column).name)


def wait_for_pressed(app, name, pressed=True):
    button = app.button(name)
    app.wait_for_equal(name, lambda: has_state(button, pyatspi.STATE_PRESSED), pressed)


def tap_candidate(app, row, column, digit):
    """Candidates that are filled in lie as on a keypad."""
    down, across = divmod(digit - 1, 3)
    app.point_at(app.cell(row, column), 0.22 + 0.28 * across, 0.22 + 0.28 * down)
    xdotool("click", 1)


def test_selecting_marking_and_coloring_by_keyboard(app):
    open_puzzle(app, EASY)
    app.press("Down", "Down", "shift+Down", "shift+Right", "shift+Right", "shift+Up")
    app.wait_for_selection((3, 1), (4, 1), (4, 2), (4, 3), (3, 3))
    app.press("shift+9", "ctrl+6", "v", "1", "3", "z", "Escape")
    app.wait_for_selection((3, 3))
    app.wait_for_cell(4, 2, "empty, corner marks 9, center marks 6, colored Red Yellow")
    app.wait_for_cell(4, 1, "4, given, colored Red Yellow")

    app.press("v", "e")
    app.wait_for_selection((3, 1), (4, 1), (4, 2), (4, 3), (3, 3))
    app.press("z", "Up", "Up", "Left", "e")
    app.wait_for_selection(*FOURS)
    app.press("ctrl+a")
    app.wait_for_selection(*ALL_CELLS)
    app.press("Delete", "Delete")
    app.wait_for_cell(4, 2, "empty")
    app.press("ctrl+shift+a")
    app.wait_for_selection()

    app.press("Left", "v")
    app.button("Red")
    xdotool("keydown", "shift")
    try:
        app.click_button("7")
    finally:
        xdotool("keyup", "shift")
    app.wait_for_cell(1, 1, "empty, corner marks 7")
    app.button("Red")


def test_a_game_played_by_pointer_alone(app):
    puzzle = "..3" + EASY_SOLUTION[3:9] + ".5." + EASY_SOLUTION[12:]
    open_puzzle(app, puzzle)
    app.resize(360, 640)
    app.drag_over((1, 1), (2, 1), (2, 3))
    app.wait_for_selection((1, 1), (2, 1), (2, 2), (2, 3))
    for name in "Corner", "2", "Center", "9", "Color", "Red", "Yellow":
        app.click_button(name)
    app.wait_for_cell(2, 3, "empty, corner marks 2, center marks 9, colored Red Yellow")
    app.click_button("Center")
    app.double_click_cell(2, 1)
    app.wait_for_selection((1, 1), (2, 1), (2, 3))

    app.choose_tool("Select Multiple Cells")
    app.click_cell(1, 2)
    app.click_cell(2, 1)
    app.wait_for_selection((1, 1), (1, 2), (2, 3))
    app.click_button("4")
    app.wait_for_cell(1, 2, "empty, center marks 4")
    app.click_button("Close Tool")

    app.click_button("Digit")
    for row, column in (1, 1), (1, 2), (2, 1), (2, 3):
        app.click_cell(row, column)
        app.click_button(EASY_SOLUTION[(row - 1) * 9 + column - 1])
    app.wait_for_text("^Solved$")


def test_digit_first(app):
    open_puzzle(app, EASY)
    app.choose_tool("Digit First")
    app.wait_for_text("^Choose a digit")
    app.press("v")
    app.wait_for_text("^Choose a color")
    app.press("z")
    app.click_button("3")
    wait_for_pressed(app, "3")
    assert app.board() == EASY
    app.click_cell(1, 3)
    app.wait_for_cell(1, 3, "3")

    app.click_button("Corner")
    app.click_button("9")
    wait_for_pressed(app, "3", False)
    app.click_cell(4, 3)
    app.drag_over((4, 2), (4, 3), (5, 2))
    for row, column in (5, 2), (4, 2), (4, 3):
        app.wait_for_cell(row, column, "empty, corner marks 9")
    app.click_button("Erase")
    wait_for_pressed(app, "Erase")
    app.click_cell(1, 3)
    app.wait_for_board(EASY)

    app.press("z", "3", "Return", "Left", "Left", "shift+7")
    app.wait_for_cell(1, 1, "empty, corner marks 7")
    app.wait_for_board(with_digit(EASY, 1, 3, "3"))
    app.press("i", "2")
    app.wait_for_cell(1, 1, "2")
    wait_for_pressed(app, "3", False)


def test_candidate_colors_and_links(app):
    app.prefer(auto_candidates="always")
    open_puzzle(app, EASY)
    app.press("b", "shift+3", "2")
    wait_for_words(app, 1, 1, "candidate 2 colored Yellow")
    app.press("4")
    app.wait_for_text("not a candidate")
    app.press("l", "2", "Right", "Right", "2")
    wait_for_words(app, 1, 1, "strong link")
    app.press("2", "Left", "Left", "2")
    wait_for_words(app, 1, 1, "weak link")
    app.press("ctrl+z", "ctrl+z", "ctrl+z", "Escape")
    app.wait_for_cell(1, 1, "empty, center marks 2 3 7")
    app.wait_for_no_text("^Close Tool$")

    app.choose_tool("Color Candidates")
    app.click_button("Green")
    tap_candidate(app, 1, 1, 7)
    wait_for_words(app, 1, 1, "candidate 7 colored Green")
    app.choose_tool("Draw Links")
    tap_candidate(app, 1, 1, 3)
    tap_candidate(app, 1, 3, 3)
    wait_for_words(app, 1, 1, "strong link from 3 to 3 in R1C3")
    assert app.board() == EASY


def test_one_undo_restores_a_digit_and_its_marks(app):
    open_puzzle(app, EASY)
    app.press("shift+Right", "shift+Right", "shift+3", "ctrl+3", "ctrl+5", "Escape", "5")
    app.wait_for_cell(1, 3, "5, in conflict")
    marked = "empty, corner marks 3, center marks 3 5"
    app.wait_for_cell(1, 1, marked)
    app.press("ctrl+z", "3")
    app.wait_for_cell(1, 1, "empty, center marks 5")
    app.press("ctrl+z")
    app.wait_for_cell(1, 1, marked)
    app.wait_for_cell(1, 3, marked)


def test_shift_with_the_keypad_marks_and_does_not_move(app):
    open_puzzle(app, EASY)
    shift, num_lock, keypad_2, keypad_6, keypad_8 = 50, 77, 88, 85, 80  # Hardware key codes.
    xdotool("keydown", shift, "key", keypad_2, "keyup", shift, "key", num_lock)
    try:
        xdotool("keydown", shift, "key", keypad_6, keypad_8, "keyup", shift)
        app.wait_for_cell(1, 1, "empty, corner marks 2 6 8")
    finally:
        xdotool("key", num_lock)
    app.wait_for_selection((1, 1))


def test_azerty_makes_digits_and_both_marks(app):
    subprocess.run(["setxkbmap", "fr"], check=True)
    try:
        open_puzzle(app, EASY)
        app.press("ctrl+minus", "shift+egrave")
        app.wait_for_cell(1, 1, "empty, corner marks 7, center marks 6")
        app.press("quotedbl")
        app.wait_for_cell(1, 1, "3")
        app.press("ctrl+a")
        app.wait_for_selection(*ALL_CELLS)
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


def test_marks_or_colors_alone_survive_a_kill(app):
    open_puzzle(app, EASY)
    for keys, words in [
        (["shift+2", "ctrl+7"], "empty, corner marks 2, center marks 7"),
        (["v", "1"], "empty, corner marks 2, center marks 7, colored Red"),
    ]:
        app.press(*keys)
        app.wait_for_cell(1, 1, words)
        app.wait_for_save()
        app.launch()
        app.wait_for_cell(1, 1, words)


if __name__ == "__main__":
    tap.main(globals())
