"""The manual in the window."""

import pyatspi
import tap
from driver import extents, has_state
from puzzles import EASY, open_puzzle


def wait_for_heading(app, name):
    """Waits until it has the focus and is near the top of the window."""

    def is_reached():
        heading = next((h for h in app.showing(pyatspi.ROLE_HEADING) if h.name == name), None)
        return heading and has_state(heading, pyatspi.STATE_FOCUSED) and 0 < extents(heading).y < 200

    app.wait_for(f"the heading {name!r} to be reached", is_reached)


def test_links_and_the_way_back(app):
    open_puzzle(app, EASY)
    app.press("F1")
    wait_for_heading(app, "Playing")
    assert "The help is in English only." not in app.texts()

    app.press("Tab", "Tab", "Return")
    wait_for_heading(app, "Notation")
    app.press("alt+Left", "shift+Tab")
    wait_for_heading(app, "Playing")

    app.press("Tab", "Return")
    wait_for_heading(app, "Opening and sharing")
    app.press("Tab", "Tab", "Return")
    wait_for_heading(app, "Puzzle formats")

    app.press("ctrl+f", *"zzz")
    app.wait_for_text("^No Results Found$")
    app.press("ctrl+a", *"canonical")
    app.wait_for_text("^The mathematics › Canonical form$")
    app.press("Return", "Return")
    wait_for_heading(app, "Canonical form")
    app.press("alt+Left")
    app.wait_for_text("^The mathematics › Canonical form$")
    app.press("Escape")
    wait_for_heading(app, "Puzzle formats")

    app.press("Escape")
    app.forget_board()
    app.wait_for("a cell to have the focus", app.focus)


def test_topic_suits_the_view(app):
    open_puzzle(app, EASY, LANGUAGE="eo")
    app.press("ctrl+e", "F1")
    wait_for_heading(app, "Walk-through")
    app.wait_for_text("The help is in English only")

    app.press("alt+3", "F1")
    wait_for_heading(app, "Printing")
    app.resize(360, 640)
    app.choose("Topic", 1)
    app.wait_for_text("^Learning$")
    app.wait_for_equal("the window's size", app.size, (360, 640))


if __name__ == "__main__":
    tap.main(globals())
