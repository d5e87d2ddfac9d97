"""German has the longest labels."""

import tap
from driver import extents
from puzzles import EASY_SOLUTION


def launch_in_german(app, puzzle):
    # Gettext may translate nothing in a locale named C, and no other need be installed.
    (app.folder / "de_DE.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
    app.launch(
        app.write_file("puzzle.txt", puzzle),
        LOCPATH=str(app.folder),
        LC_ALL="de_DE.UTF-8",
        LANGUAGE="de",
        ARIADNE_LOCALEDIR=str(app.program.parents[2] / "po"),
    )


def end_of_row(button):
    """A button's own extents leave out its padding on GTK 4.8."""
    box = extents(button.parent)
    return box.x + box.width


def test_cards_are_no_wider_than_the_panel(app):
    launch_in_german(app, ".." + EASY_SOLUTION[2:])
    edge = end_of_row(app.button("3"))

    def check_fits(name):
        app.wait_for(f"{name!r} to fit", lambda: end_of_row(app.button(name)) < edge)

    app.press("t")
    check_fits("Zurückspulen")
    app.press("shift+t", "4", "h")
    app.wait_for_text("^1 von 2$")
    app.press("h")
    app.wait_for_text("^2 von 2$")
    check_fits("Zurückspulen")
    app.press("Escape", "2", "Right", "4")
    check_fits("Noch eins")


if __name__ == "__main__":
    tap.main(globals())
