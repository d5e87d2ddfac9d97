"""The gallery, what the panel says of clues, and large boards."""

import json

import tap
from driver import extents
from puzzles import EASY, open_puzzle

# 1 2 3 4 / 3 4 1 2 / 2 1 4 3 / 4 3 2 1, where only the cage settles the first two columns.
KILLER_GIVENS = "..34" "3412" "..43" "4321"
KILLER = {
    "size": 4,
    "grid": [
        [{} if d == "." else {"value": int(d), "given": True} for d in KILLER_GIVENS[i : i + 4]]
        for i in range(0, 16, 4)
    ],
    "killercage": [{"cells": ["R1C1", "R2C1"], "value": "4"}],
}


def open_killer(app):
    app.launch(app.write_file("killer.json", json.dumps(KILLER)))
    app.wait_for_board(KILLER_GIVENS)


def test_a_cage_is_shown_spoken_and_enforced(app):
    open_killer(app)
    app.wait_for_text(r"^Combination: 1\+3$")
    app.wait_for("the cage to be spoken", lambda: "adds up to 4" in app.cell(1, 1).description)
    app.press("2")
    app.wait_for_text("R1C1.*R2C1.*adds up to 4")
    app.wait_for_no_text("^The cage at R1C1")
    app.press("Right", "1", "Down", "Down", "2", "Left", "1")
    app.wait_for_board("2134" "3412" "1243" "4321")
    app.wait_for_no_text("^Solved$")
    app.press("2", "Right", "1", "Up", "Up", "2", "Left", "1")
    app.wait_for_text("^Solved$")


def test_a_copy_keeps_the_rules(app):
    open_killer(app)
    app.press("ctrl+c", "1")
    app.wait_for_board("1" + KILLER_GIVENS[1:])
    app.press("ctrl+v")
    app.wait_for_board(KILLER_GIVENS)
    app.wait_for_text("Killer · 4×4$")


def test_rules_can_be_mixed_and_survive_a_restart(app):
    open_puzzle(app, EASY)
    app.press("ctrl+n")
    app.click_button("Mix Rules")
    app.activate("Diagonal")
    app.activate("Killer")
    app.wait_for_text("diagonal.*cage")
    app.activate("Start Game")
    app.wait_for_text("^Easy · Diagonal · Killer$")
    app.wait_for_save()
    app.launch()
    app.wait_for_text("^Easy · Diagonal · Killer$")


def test_arrows_move_among_the_cards(app):
    open_puzzle(app, EASY)
    app.press("ctrl+n")
    app.click_button("Classic")
    app.press("Right", "space")
    app.activate("Start Game")
    app.wait_for_text("^Easy · Jigsaw$")


def test_a_level_out_of_reach_is_refused_or_eased(app):
    open_puzzle(app, EASY)
    app.press("c")
    app.wait_for_text("^Center marks are notes")
    app.press("ctrl+n")
    app.choose("Size", 0)
    app.choose("Level", 5)
    app.wait_for_text("^A grid this small has no room")
    app.choose("Level", 2)
    app.wait_for_text("^Hard: It takes pencil marks")
    app.activate("Start Game")
    app.wait_for_text("^No harder puzzle of this size")
    app.wait_for_text("^Easy · 4×4$")
    app.wait_for_no_text("^Center marks are notes")


def test_zooming_follows_the_selection(app):
    open_puzzle(app, EASY)
    whole = extents(app.cell(9, 9))
    app.press("ctrl+plus")
    app.wait_for("larger cells", lambda: extents(app.cell(9, 9)).width > whole.width * 1.3)
    assert extents(app.cell(9, 9)).x > whole.x + whole.width
    app.go_to(9, 9)
    app.wait_for("the corner to come in", lambda: extents(app.cell(9, 9)).x < whole.x)
    app.press("ctrl+0")
    app.wait_for_equal("the corner", lambda: tuple(extents(app.cell(9, 9))), tuple(whole))


if __name__ == "__main__":
    tap.main(globals())
