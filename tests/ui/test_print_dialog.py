"""The Print page's preview, and its ways out: the print dialog and the file chooser."""

import os
import re
import subprocess
from pathlib import Path

import covers
import tap
from driver import active_title
from gi.repository import GLib

TITLE = "Fish & <Chips>"
A5_ACROSS = (595, 420)


def open_sheets(app):
    """Three puzzles, one a page."""
    app.prefer(
        print={
            "content": GLib.Variant("s", "generated"),
            "groups": GLib.Variant("a(us(ssias))", [(3, "", ("easy", "", 6, []))]),
            "per-page": GLib.Variant("u", 1),
            "paper": GLib.Variant("s", "a5"),
            "landscape": GLib.Variant("b", True),
            "title": GLib.Variant("s", TITLE),
        }
    )
    app.launch()
    app.press("alt+3")
    return int(app.wait_for_text(r"^Page 1 of [34]$").split()[-1])


def check_pdf(app, path, n_pages):
    def read(*command):
        return subprocess.run(command, capture_output=True, text=True).stdout

    info = app.wait_for(f"{path.name} to be written", lambda: read("pdfinfo", path))
    assert int(re.search(r"Pages: +(\d+)", info)[1]) == n_pages
    size = re.search(r"Page size: +([\d.]+) x ([\d.]+)", info).groups()
    assert tuple(round(float(side)) for side in size) == A5_ACROSS, info
    text = read("pdftotext", path, "-")
    assert TITLE in text and text.count("Easy") >= 3, text


def save_as(app, path):
    app.activate("Save…")
    app.wait_for_text("^Save Pages$|^_?Name:?$")
    app.choose_path(path)


def check_that_a_granted_file_asks_for_a_folder(app, n_pages):
    """In a sandbox, a chosen file has such a path, and can have no siblings."""
    granted = Path(os.environ["XDG_RUNTIME_DIR"], "doc", "1f2e")
    granted.mkdir(parents=True)
    chosen = app.folder / "pages"
    chosen.mkdir()
    save_as(app, granted / "page.svg")
    app.wait_for_equal("the active window", active_title, "Choose a Folder for the Pages")
    app.press("ctrl+l")
    app.choose_path(chosen)
    app.wait_for("the pages", lambda: len(list(chosen.glob("page-*.svg"))) == n_pages)
    assert not list(granted.iterdir())


def test_turns_pages_and_prints_through_the_dialog(app):
    n_pages = open_sheets(app)
    app.press("Next")
    app.wait_for_text("^Page 2 of")
    app.press("Prior")
    app.wait_for_text("^Page 1 of")
    app.activate("Next Page")
    app.wait_for_text(f"^Page 2 of {n_pages}$")
    app.activate("Zoom In")
    app.activate("Zoom Out")
    app.activate("Print…")
    app.print_to_file()
    check_pdf(app, app.folder / "output.pdf", n_pages)

    app.activate("Print…")
    app.print_to_file(button="Preview")
    check_pdf(app, app.folder / "preview.pdf", n_pages)


def test_saves_or_says_why_not(app):
    n_pages = open_sheets(app)
    save_as(app, app.folder / "sheets.pdf")
    # A search that began before the toast came might outlast it.
    app.wait_for("the file", (app.folder / "sheets.pdf").exists)
    covers.find(app, "^Saved “sheets.pdf”$")
    check_pdf(app, app.folder / "sheets.pdf", n_pages)
    check_that_a_granted_file_asks_for_a_folder(app, n_pages)

    # A folder in the way of the second page's file stops even the superuser.
    kept = app.write_file("page-1.svg", "kept")
    (app.folder / "page-2.svg").mkdir()
    save_as(app, app.folder / "page.svg")
    app.wait_for_text("^Could Not Save the Pages$")
    assert kept.read_text() == "kept"


if __name__ == "__main__":
    tap.main(globals())
