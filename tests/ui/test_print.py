"""The Print page: presets, remembered choices, refusals and cancelling."""

import re
from itertools import islice

import pyatspi
import tap
from driver import BUTTON_ROLES, has_state, showing_under, text_of
from gi.repository import GLib
from puzzles import EASY, open_puzzle


def open_with(app, groups, per_page):
    """Each group is a count, a level, an arrangement and a size."""
    lots = [(count, "", (level, grids, size, [])) for count, level, grids, size in groups]
    app.prefer(
        print={
            "content": GLib.Variant("s", "generated"),
            "groups": GLib.Variant("a(us(ssias))", lots),
            "per-page": GLib.Variant("u", per_page),
            "paper": GLib.Variant("s", "a4"),
        }
    )
    app.launch()
    return Page(app)


class Page:
    """Keeps what it has found, since the form is slow to walk."""

    def __init__(self, app):
        app.press("alt+3")
        self.app = app
        self.print_button = self.control("Print…", pyatspi.ROLE_PUSH_BUTTON)

    def control(self, name, *roles):
        find = lambda: list(islice((n for n in self.app.showing(*roles) if n.name == name), 1))
        return self.app.wait_for(f"the control {name!r}", find)[0]

    def number(self, name):
        return self.control(name, pyatspi.ROLE_SPIN_BUTTON).queryValue()

    def choose(self, preset):
        self.app.click(self.control(preset, *BUTTON_ROLES))

    def wait_for(self, pattern):
        """The first widget in the preview or the bar with such a text."""

        def find():
            _form, *parts = self.print_button.parent.parent.parent
            nodes = (node for part in parts for node in showing_under(part, False))
            return [node for node in nodes if re.search(pattern, text_of(node))]

        return self.app.wait_for(f"the text {pattern!r}", find)[0]

    def can_print(self):
        return has_state(self.print_button, pyatspi.STATE_SENSITIVE)


def test_a_class_set_is_remembered(app):
    open_puzzle(app, EASY)
    page = Page(app)
    page.choose("Class Set")
    n_pages = int(text_of(page.wait_for(r"^\d\d pages$")).split()[0])
    assert 30 < n_pages <= 33, "a page for each pupil, and a short key"
    page.wait_for(f"^Page 1 of {n_pages}$")
    page.number("Pupils").currentValue = 5
    page.wait_for("^6 pages$")
    first_seed = page.number("Seed").currentValue

    app.launch()
    page = Page(app)
    page.wait_for("^6 pages$")
    seed = page.number("Seed")
    assert seed.currentValue == first_seed
    app.activate("New Puzzles")
    app.wait_for("another seed", lambda: seed.currentValue != first_seed)

    app.press("alt+1", "ctrl+p")
    page.wait_for("^1 page$")
    assert has_state(page.print_button, pyatspi.STATE_FOCUSED)


def test_a_preset_starts_at_its_first_page(app):
    open_puzzle(app, EASY)
    page = Page(app)
    page.choose("For Children")
    page.wait_for("^Page 1 of 3$")
    app.activate("Next Page")
    page.wait_for("^Page 2 of 3$")
    page.choose("Large Print")
    page.wait_for("^Page 1 of 8$")


def test_a_refusal_offers_a_layout_that_fits(app):
    page = open_with(app, [(1, "easy", "samurai", 9)], 12)
    page.wait_for("too small to read")
    assert not page.can_print()
    app.click(page.wait_for(r"^Use \d per Page"))
    page.wait_for("^1 page$")
    assert page.can_print()


def test_cancelling(app):
    page = open_with(app, [(1000, "expert", "", 16)], 1)
    app.click(page.wait_for("^_?Cancel"))
    page.wait_for("^Try Again")
    assert not page.can_print()
    page.choose("For Children")
    page.wait_for("^3 pages$")


if __name__ == "__main__":
    tap.main(globals())
