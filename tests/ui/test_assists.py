"""Each assist, as its setting changes under a running game."""

import re
import subprocess

import tap
from driver import extents
from puzzles import EASY, EASY_SOLUTION, open_puzzle, with_digit

CLOCK = r"^\d+[:∶]\d\d$"


def look_of(app, node):
    """A digest of the pixels in the middle of a widget."""
    box, path = extents(node), app.folder / "look.png"
    app.screenshot(path)
    x, y = app.origin_of(node)
    crop = f"{box.width - 16}x{box.height - 16}+{x + 8}+{y + 8}"
    return subprocess.check_output(["convert", path, "-crop", crop, "-format", "%#", "info:"])


def test_candidates_and_clearing_marks(app):
    open_puzzle(app, EASY)
    app.press("f")
    app.wait_for_cell(1, 1, "empty, center marks 2 3 7")
    app.press("ctrl+z")
    app.wait_for_cell(1, 1, "empty")
    app.choose_tool("Fill In Candidates")
    app.wait_for_cell(1, 3, "empty, center marks 1 2 3 6")

    app.prefer(clear_marks=False, show_clock=False)
    app.wait_for_no_text(CLOCK)
    app.press("2")
    app.wait_for_cell(1, 1, "2")
    app.wait_for_cell(1, 3, "empty, center marks 1 2 3 6")

    app.prefer(auto_candidates="always")
    app.wait_for_cell(1, 3, "empty, center marks 1 3 6")
    app.press("Delete")
    app.wait_for_cell(1, 3, "empty, center marks 1 2 3 6")

    app.prefer(auto_candidates="once", show_clock=True)
    app.wait_for_text(CLOCK)
    other = with_digit(EASY, 1, 3, "3")
    app.hand_over(app.write_file("other.txt", other + "\n"))
    app.wait_for_board(other)
    app.wait_for_cell(1, 1, "empty, center marks 2 7")


def test_warnings_and_check(app):
    app.prefer(warnings="none")
    open_puzzle(app, EASY)
    app.press("4")
    app.wait_for_cell(1, 1, "4")
    assert app.cell(1, 1).description in ("", "Row 1, column 1: 4")
    assert not any("R1C2" in text for text in app.texts())
    app.prefer(warnings="conflicts")
    app.wait_for_cell(1, 1, "4, in conflict")
    app.wait_for_text("R1C2")

    app.press("7")
    app.wait_for_cell(1, 1, "7")
    app.press("k")
    app.wait_for_cell(1, 1, "7, wrong")
    verdict = app.wait_for_text("wrong")
    app.press("Right", "Right", "3")
    app.wait_for_cell(1, 1, "7")
    app.wait_for_no_text(re.escape(verdict))

    app.prefer(warnings="mistakes")
    app.wait_for_cell(1, 1, "7, wrong")
    app.click_cell(1, 1)
    app.click_button("2")
    app.wait_for_cell(1, 1, "2")
    app.choose_tool("Check for Mistakes")
    app.wait_for_text("so far")


def test_highlights_and_patterns(app):
    open_puzzle(app, EASY)
    app.go_to(1, 2)
    app.choose_tool("Show Where a Digit Can Go")
    app.wait_for_cell(8, 3, "empty, can take the highlighted digit")
    app.wait_for_cell(1, 1, "empty")
    app.press("i", "2")
    app.wait_for_cell(1, 1, "empty, can take the highlighted digit")
    app.press("Escape")
    app.choose_tool("Show Cells With Two Candidates")
    app.wait_for_cell(3, 1, "empty, two candidates")
    app.wait_for_cell(1, 1, "empty")

    app.press("v")
    key = app.button("Red")
    plain = look_of(app, key)
    app.prefer(color_patterns=True)
    app.wait_for("a pattern on the key", lambda: look_of(app, key) != plain)
    app.prefer(color_patterns=False)
    app.wait_for("the pattern to go", lambda: look_of(app, key) == plain)


def test_last_singles_are_finished_and_the_hidden_time_is_told(app):
    app.prefer(finish_singles=True, show_clock=False)
    open_puzzle(app, EASY[:18] + EASY_SOLUTION[18:])
    assert not any(re.search(CLOCK, text) for text in app.texts())
    app.press("2", "Right", "Right", "3", "Right", "7", "Right", "6")
    app.wait_for_board(EASY_SOLUTION)
    app.wait_for_text(r"^You took \d")
    app.wait_for_text("^Replay$")


if __name__ == "__main__":
    tap.main(globals())
