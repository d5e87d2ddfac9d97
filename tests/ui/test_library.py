"""The library of saved games."""

from contextlib import suppress

import covers
import pyatspi
import tap
from driver import CELL_NAME, extents, has_state, xdotool
from puzzles import EASY, EASY_SOLUTION, HARD, HARD_SOLUTION, open_puzzle, with_digit

BEGUN = with_digit(EASY, 1, 1, EASY_SOLUTION[0])


def cards(app):
    found = [n for n in app.showing(pyatspi.ROLE_TABLE_CELL) if not CELL_NAME.match(n.name)]
    return sorted(found, key=lambda card: (extents(card).y, extents(card).x))


def wait_for_games(app, *titles):
    app.wait_for_equal("the games", lambda: [card.name for card in cards(app)], list(titles))


def wait_for_focus(app, title):
    def focused():
        return [card.name for card in cards(app) if has_state(card, pyatspi.STATE_FOCUSED)]

    app.wait_for_equal("the game with the focus", focused, [title])


def click_on_card(app, title, name=None):
    """A card is made anew when its game is saved, which may be while the pointer is on its way."""

    def point():
        for card in cards(app):
            if card.name == title:
                with suppress(NotImplementedError):
                    is_wanted = lambda node: node.name == name
                    app.point_at(pyatspi.findDescendant(card, is_wanted) if name else card)
                    return True
        return False

    app.wait_for(f"the card {title!r}", point)
    xdotool("click", 1)


def click_undo(app):
    """In libadwaita 1.2 the name of a toast's button repeats its label."""

    def find():
        return [b for b in app.showing(pyatspi.ROLE_PUSH_BUTTON) if b.name.startswith("Undo")]

    app.click(app.wait_for("the toast's button", find)[0])


def wait_for_name_entry(app):
    app.button("Set Name")


def n_files(app):
    return len(list(app.games.glob("*.ariadne")))


def open_library(app):
    """With a begun game, a solved one, and one in play."""
    open_puzzle(app, EASY)
    app.press(EASY_SOLUTION[0])
    app.wait_for_board(BEGUN)
    app.hand_over(app.write_file("small.txt", ".234341221434321\n"))
    app.wait_for_text("4×4")
    app.forget_board()
    app.wait_for_focus(1, 1)
    app.press("1")
    app.wait_for_board("1234341221434321")
    app.hand_over(app.write_file("hard.txt", HARD + "\n"))
    app.wait_for_text("^Hard")
    app.press("ctrl+l")
    wait_for_games(app, "Hard · Classic", "Easy · 4×4", "Easy · Classic")


def test_by_keyboard(app):
    open_library(app)
    wait_for_focus(app, "Hard · Classic")
    app.press("End", "F2")
    wait_for_name_entry(app)
    app.press("less", "b", "greater", "ampersand", "Return")
    wait_for_games(app, "Hard · Classic", "Easy · 4×4", "<b>&")
    wait_for_focus(app, "<b>&")

    app.press("Delete")
    covers.find(app, "^“<b>&” deleted$")
    wait_for_focus(app, "Easy · 4×4")
    app.press("Delete")
    covers.find(app, "^2 games deleted$")
    wait_for_games(app, "Hard · Classic")
    assert n_files(app) == 3
    app.press("ctrl+z")
    wait_for_games(app, "Hard · Classic", "Easy · 4×4", "<b>&")

    app.press("ctrl+f", "ampersand")
    wait_for_games(app, "<b>&")
    app.press("Return")
    wait_for_focus(app, "<b>&")
    app.press("Return")
    app.forget_board()
    app.wait_for_board(BEGUN)


def test_by_pointer(app):
    open_library(app)
    click_on_card(app, "Hard · Classic", "Rename")
    wait_for_name_entry(app)
    app.press("m", "e")
    app.activate("Set Name")
    wait_for_games(app, "me", "Easy · 4×4", "Easy · Classic")

    click_on_card(app, "Easy · Classic", "Delete")
    wait_for_games(app, "me", "Easy · 4×4")
    click_undo(app)
    wait_for_games(app, "me", "Easy · 4×4", "Easy · Classic")

    app.choose("State", 2)
    wait_for_games(app, "Easy · 4×4")
    app.choose("Level", 3)
    app.wait_for_text("^No Games Found$")
    app.click_button("Show All Games")
    wait_for_games(app, "me", "Easy · 4×4", "Easy · Classic")

    click_on_card(app, "Easy · 4×4", "Replay")
    wait_for_games(app)
    app.press("alt+Left")
    wait_for_games(app, "me", "Easy · 4×4", "Easy · Classic")

    app.resize(360, 640)
    click_on_card(app, "Easy · Classic")
    app.forget_board()
    app.wait_for_board(BEGUN)


def test_deleting_the_game_in_play(app):
    open_library(app)
    wait_for_focus(app, "Hard · Classic")
    app.press("Delete")
    wait_for_games(app, "Easy · Classic", "Easy · 4×4")
    app.press("alt+Left")
    app.forget_board()
    app.wait_for_board(BEGUN)
    app.press("ctrl+q")
    assert app.wait_for_exit() == 0
    assert n_files(app) == 2
    assert not any(HARD_SOLUTION.encode() in text for text in app.saves().values())


if __name__ == "__main__":
    tap.main(globals())
