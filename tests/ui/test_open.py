"""Opening whatever people bring, and handing it on."""

import json

import covers
import pyatspi
import tap
from driver import extents, xdotool
from puzzles import EASY, open_puzzle, with_digit

SEVERAL = ".2.4.4.221434321"
ANSWERS = ("1234341221434321", "3214143221434321")
RULES = "Mind the <b>riddle</b> & the fox."
WHEEL_DOWN = 5


def fill(app, answer):
    for row, column in [(1, 1), (1, 3), (2, 1), (2, 3)]:
        app.click_cell(row, column)
        app.press(answer[(row - 1) * 4 + column - 1])
    app.wait_for_text("^Solved$")


def hand_over(app, text):
    app.forget_board()
    app.hand_over(app.write_file("brought.txt", text))


def copy_as(app, name):
    app.click_button("Main Menu")
    app.activate("Copy As")
    app.activate(name)


def riddle(**more):
    cells = [{} if digit == "." else {"value": int(digit), "given": True} for digit in SEVERAL]
    grid = [cells[start : start + 4] for start in range(0, 16, 4)]
    about = {"title": "Fox & Hen", "author": "A Setter", "ruleset": RULES}
    return json.dumps({"size": 4, "grid": grid, **about, **more})


def test_each_of_several_solutions_wins(app):
    open_puzzle(app, EASY)
    for answer in ANSWERS:
        hand_over(app, SEVERAL)
        app.wait_for_no_text("^Solved$")
        app.wait_for_text("^Several Solutions$")
        app.wait_for_text("more than one solution")
        app.forget_board()
        app.press("h")
        app.wait_for_text("No digit is forced")
        fill(app, answer)


def test_no_solution_names_the_givens_and_leaves_the_game(app):
    open_puzzle(app, EASY)
    clash = with_digit(EASY, 1, 3, "4")
    hand_over(app, clash)
    app.wait_for_text("has no solution")
    app.wait_for_text("R1C2 and R1C3 conflict")
    app.press("Escape")
    app.wait_for_no_text("has no solution")
    app.forget_board()
    app.wait_for_board(EASY)


def test_an_unknown_rule_is_played_with_its_text(app):
    app.launch(app.write_file("riddle.json", riddle(riddleline=[{"lines": [["R1C1", "R1C2"]]}])))
    app.wait_for_text("^Fox & Hen · Limited Hints$")
    app.wait_for_text("by A Setter")
    app.wait_for_text(RULES)
    app.wait_for_text("hints and checking are limited")
    copy_as(app, "One Line")
    app.wait_for_text("leaves out the rules")


def test_a_clash_is_seen_after_scrolling_down_long_rules(app):
    app.launch(app.write_file("riddle.json", riddle(ruleset=f"{RULES}\n" * 30)))
    app.wait_for_text(RULES)
    rules = next(label for label in app.showing(pyatspi.ROLE_LABEL) if RULES in label.name)
    app.point_at(rules, down=0.05)
    top = extents(rules).y
    xdotool("click", "--repeat", 10, "--delay", 10, WHEEL_DOWN)
    app.wait_for("the notes to scroll", lambda: extents(rules).y < top - 100)
    app.press("2")
    app.wait_for_text("R1C2")
    app.wait_for("the clash to push the rules down", lambda: extents(rules).y > top)


def test_a_copied_link_pastes_back(app):
    app.launch(app.write_file("riddle.json", riddle()))
    app.wait_for_board(SEVERAL)
    copy_as(app, "f-puzzles Link")
    covers.find(app, "Puzzle copied")
    hand_over(app, EASY)
    app.wait_for_text("^Easy · Classic$")
    app.press("ctrl+v")
    app.wait_for_text("“Fox & Hen” by A Setter")
    app.forget_board()
    app.wait_for_board(SEVERAL)

    app.hand_over("https://sudokupad.app/abc123")
    app.wait_for_text("full link")


if __name__ == "__main__":
    tap.main(globals())
