"""The course and its lessons. Positions are random, so these solve them from the cells' names."""

import itertools
import re

import pyatspi
import tap
from covers import click, find
from driver import has_state, text_of
from puzzles import EASY, open_puzzle

CELLS = list(itertools.product(range(1, 10), repeat=2))
ROWS = [CELLS[start : start + 9] for start in range(0, 81, 9)]
BANDS = (1, 2, 3), (4, 5, 6), (7, 8, 9)
BOXES = [list(itertools.product(rows, columns)) for rows in BANDS for columns in BANDS]
HOUSES = [*ROWS, *zip(*ROWS), *BOXES]


def open_lesson(app, query):
    app.press("alt+2")
    find(app, "^Next Up")
    app.press(*query, "Return")
    find(app, "^Why It Works$")


def wait_for_exercise(app):
    find(app, "^Your Turn$")
    app.forget_board()


def find_full_house(app):
    """An empty cell, and the digit that its house lacks."""
    digits = dict(zip(CELLS, app.board()))
    for house in HOUSES:
        empty = [cell for cell in house if digits[cell] == "."]
        if len(empty) == 1:
            return empty[0], (set("123456789") - {digits[cell] for cell in house}).pop()
    raise AssertionError("the position has no full house")


def find_naked_pair(app):
    """Two cells, and the candidates that they take from the others, by cell."""
    marks = {}
    for cell in CELLS:
        found = re.search(r"center marks ([\d ]+)", app.cell(*cell).name)
        marks[cell] = set(found[1].split()) if found else set()
    for pair in itertools.combinations(CELLS, 2):
        digits = marks[pair[0]]
        if len(digits) == 2 and digits == marks[pair[1]]:
            seen = {c for house in HOUSES if set(pair) <= set(house) for c in house} - set(pair)
            if removals := {c: marks[c] & digits for c in sorted(seen) if marks[c] & digits}:
                return pair, removals
    raise AssertionError("the position has no naked pair")


def standing_of(app, title):
    return app.button(title).description.split(".")[0]


def test_a_lesson_by_pointer_is_remembered(app):
    open_puzzle(app, EASY)
    open_lesson(app, "fullhouse")
    app.resize(360, 640)
    click(app, "Watch the Examples")
    find(app, "^Example 1 of 2$")
    onward = find(app, "^Next$")
    counter = find(app, r"^1 of \d+$")
    while onward.name != "Find One Yourself":
        before = text_of(counter)
        app.click(onward)
        app.wait_for("the next frame", lambda before=before: text_of(counter) != before)
    app.click(onward)

    wait_for_exercise(app)
    cell, digit = find_full_house(app)
    app.click_cell(*next(c for c, shown in zip(CELLS, app.board()) if shown != "."))
    click(app, "Check")
    find(app, "^Not Quite$")
    app.click_cell(*cell)
    click(app, "Check")
    find(app, "^Right So Far$")
    click(app, digit)
    find(app, "^1 of 3 found$")
    click(app, "Explain")
    find(app, "^Why It Works$")

    click(app, "Play")
    click(app, "Start the Puzzle")
    app.wait_for_no_text("^Start the Puzzle$")
    find(app, "^Lesson: Full House$")
    app.forget_board()
    app.wait_for("another puzzle", lambda: app.board() != EASY)
    app.press("ctrl+q")
    app.wait_for_exit()

    app.launch()
    app.press("alt+2")
    app.wait_for_equal("the standing", lambda: standing_of(app, "Full House"), "Begun")
    app.click(app.button("Continue Lesson"))
    app.wait_for_equal("the mark on Watch", lambda: app.button("Watch").description, "Done")
    click(app, "Find It")
    find(app, "^1 of 3 found$")


def test_arrow_keys_among_results_that_have_changed(app):
    # Spoils freed memory, so that GTK cannot use it unnoticed.
    open_puzzle(app, EASY, G_SLICE="always-malloc", MALLOC_PERTURB_="85")
    app.press("alt+2")
    find(app, "^Next Up")
    # All at once, since each letter would replace the cards.
    search = next(n for n in app.showing() if has_state(n, pyatspi.STATE_EDITABLE))
    search.queryEditableText().setTextContents("swordfish")
    app.wait_for_no_text("^Next Up")
    app.tab_to(app.button("Swordfish"))
    search.queryEditableText().setTextContents("nakedpair")
    click(app, "Naked Pair")
    find(app, "^Why It Works$")
    app.press("Escape")
    app.wait_for_no_text("^Why It Works$")
    app.press("Right", "Return")
    find(app, "^Why It Works$")


def test_a_lesson_by_keyboard_and_search(app):
    open_puzzle(app, EASY)
    app.press("alt+2")
    find(app, "^Next Up")
    app.press(*"zzz")
    find(app, "^No Lessons Found$")
    app.press("Escape", *"crosshatching")
    app.wait_for_no_text("^No Lessons Found$")
    result = app.button("Hidden Single")
    app.wait_for("the name that matched", lambda: "Cross-hatching" in result.description)
    app.press("Escape")

    open_lesson(app, "nakedpair")
    app.press("Return")
    find(app, "^Example 1 of")
    app.press("End", "Return")
    wait_for_exercise(app)
    pair, removals = find_naked_pair(app)
    for cell in pair:
        app.go_to(*cell)
        app.press("space")
    app.wait_for_selection(*pair)
    app.press("Return")
    find(app, "^Right So Far$")
    for cell, digits in removals.items():
        app.go_to(*cell)
        app.press(*digits)
    app.wait_for_selection(max(removals))

    # One candidate is put back by typing, and struck out again from the pad.
    digit = min(removals[max(removals)])
    app.press(digit)
    app.tab_to(app.button(digit))
    app.press("space")
    app.tab_to(app.button("Check"))
    app.press("Return")
    find(app, "^1 of 3 found$")

    # Leaving while the next position is being made.
    app.press("Return", "Escape")
    search = app.wait_for("the search", lambda: list(app.showing(pyatspi.ROLE_ENTRY)))[0]
    app.wait_for("the focus to return", lambda: has_state(search, pyatspi.STATE_FOCUSED))
    app.press("alt+1")
    app.forget_board()
    app.wait_for_board(EASY)


if __name__ == "__main__":
    tap.main(globals())
