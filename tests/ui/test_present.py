"""Presenting a walk-through or a hint, drawing on slides, and copying and saving pictures."""

import subprocess
import sys
from xml.etree import ElementTree

import tap
from driver import PATIENCE, active_title, extents, xdotool
from puzzles import HARD, HARD_SOLUTION, open_puzzle

# Another program, which prints the size of the PNG that is on the clipboard.
PASTE = """
import gi, struct
gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk

def on_read(stream, result):
    print(*struct.unpack(">II", stream.read_bytes_finish(result).get_data()[16:24]))
    loop.quit()

def on_opened(clipboard, result):
    clipboard.read_finish(result)[0].read_bytes_async(24, 0, None, on_read)

loop = GLib.MainLoop()
Gdk.Display.get_default().get_clipboard().read_async(["image/png"], 0, None, on_opened)
loop.run()
"""


def present(app):
    open_puzzle(app, HARD)
    app.press("ctrl+e")
    app.wait_for_text("^Step 1 of")
    app.press("Down", "F5")
    wait_for_step(app, 2)
    app.forget_board()


def wait_for_step(app, number):
    app.wait_for_text(rf"^Step {number} of \d+ · \D")


def wait_for_slide(app, number):
    app.wait_for_text(rf"^{number} of \d+$")


def wait_for_words(app, row, column, words, said=True):
    app.wait_for(f"{words!r}: {said}", lambda: (words in app.cell(row, column).name) == said)


def test_a_clicker_drives_the_slides(app):
    present(app)
    place = tuple(extents(app.cell(1, 1)))
    app.press("Home")
    wait_for_slide(app, 1)
    app.press("Next", "Next", "space", "period", "Prior")
    wait_for_slide(app, 4)
    app.press("b", "Next", "Prior")  # The first press only ends the blank.
    wait_for_slide(app, 3)
    app.press("End")
    app.wait_for_board(HARD_SOLUTION)
    app.wait_for_equal("the board's place", lambda: tuple(extents(app.cell(1, 1))), place)
    app.press("Escape")
    app.wait_for_no_text("^The Solution$")
    app.wait_for_text(r"^Step 2 of \d+ · 1/")


def test_a_hint_is_presented_from_its_frame(app):
    open_puzzle(app, HARD)
    app.press("h")
    app.wait_for_text("^Look at ")
    app.press("h", "h", "F5")
    wait_for_slide(app, 2)
    app.click_button("Next Slide")  # The pointer jumps to controls that are out of sight.
    wait_for_slide(app, 3)
    app.press("Escape")
    app.wait_for_no_text(r"^3 of \d+$")
    wait_for_slide(app, 1)  # The hint's own count, as it was left.

    app.press("F5")
    wait_for_slide(app, 2)
    app.run_app_action("quit")
    assert app.wait_for_exit() == 0, "the slides close with the window"


def test_drawing_stays_on_its_position_and_can_be_exported(app):
    present(app)
    app.press("Home", "v")
    app.go_to(1, 2)
    app.press("shift+2", "Return")
    wait_for_words(app, 1, 2, "colored Green")
    app.click_cell(5, 5)
    wait_for_words(app, 5, 5, "colored Green")
    app.press("Next", "c")
    app.go_to(1, 2)
    app.press("9", "l", "9", "Down", "Down", "1")
    wait_for_words(app, 1, 2, "candidate 9 colored Green")
    wait_for_words(app, 1, 2, "strong link")
    app.press("Escape", "Down")
    wait_for_words(app, 1, 2, "colored", said=False)
    app.press("Up", "Delete", "ctrl+z", "ctrl+z")
    wait_for_words(app, 1, 2, "candidate 9 colored Green")
    wait_for_words(app, 1, 2, "strong link", said=False)

    path = app.folder / "slide.svg"
    app.press("ctrl+c", "ctrl+s")
    app.wait_for_equal("the active window", active_title, "Save Picture")
    app.press("ctrl+a")
    xdotool("type", path)
    app.press("Return")
    app.wait_for("the file", lambda: path.read_text().endswith("</svg>\n"))
    assert ElementTree.parse(path).getroot().tag.endswith("svg")

    pasted = subprocess.check_output([sys.executable, "-c", PASTE], timeout=PATIENCE)
    width, height = map(int, pasted.split())
    assert 1000 < width < height


if __name__ == "__main__":
    tap.main(globals())
