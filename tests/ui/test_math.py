"""The Math view, topic by topic."""

import re

import pyatspi
import tap
from covers import click, find
from driver import active_title, extents, name_of, showing_under, text_of, xdotool
from puzzles import EASY, EASY_SOLUTION, HARD, open_puzzle, with_digit

CAPTION = r"^\d+ givens · "
PICTURE_MENU = "Copy or Save Picture"
MOUSE_BACK_BUTTON = 8


def open_topic(app, title):
    """From any view but another topic."""
    app.press("alt+4")
    find(app, "^But Where Is the Math")
    app.activate(title)
    find(app, "^All Topics$")
    app.forget_board()


def save_as(app, button, chooser, name):
    """The text of the file that the button saves."""
    app.activate(button)
    return answer_chooser(app, chooser, name)


def save_first_picture(app, name):
    menu = app.button(PICTURE_MENU)
    items = lambda: [n for n in showing_under(menu, False) if name_of(n) == "Save as SVG…"]
    app.click(menu)
    app.wait_for("the menu", items)[0].queryAction().doAction(0)
    return answer_chooser(app, "Save Picture", name)


def count_picture_menus(app):
    return sum(node.name == PICTURE_MENU for node in app.showing())


def answer_chooser(app, chooser, name):
    path = app.write_file(name, "")
    path.unlink()
    app.wait_for_equal("the active window", active_title, chooser)
    app.choose_path(path)
    return app.wait_for("the file", lambda: path.exists() and path.read_text())


def test_the_ways_back_to_the_list(app):
    open_puzzle(app, EASY)
    for key in "Escape", "alt+Left":
        open_topic(app, "Latin Squares")
        app.press(key)
        app.wait_for_no_text("^All Topics$")
    open_topic(app, "Latin Squares")
    app.click(app.button("Next Topic"), MOUSE_BACK_BUTTON)
    app.wait_for_no_text("^All Topics$")


def test_a_topic_is_left_with_its_menu_open(app):
    open_puzzle(app, EASY)
    open_topic(app, "Latin Squares")
    menu = app.button(PICTURE_MENU)
    app.click(menu)
    app.wait_for("the menu", lambda: "Save as SVG…" in map(name_of, showing_under(menu, False)))
    xdotool("mousemove_relative", 0, 60)
    app.run_action("back")
    app.wait_for_no_text("^All Topics$")
    app.press("Return")
    find(app, "^All Topics$")


def test_officers_then_a_square_and_the_counts(app):
    app.launch()
    open_topic(app, "Where It Came From")
    find(app, "^Different officers: 25 of 25$")
    app.choose("Size of the Square", 1)
    find(app, "^Different officers: 16 of 16$")
    assert count_picture_menus(app) == 7

    app.activate("Next Topic")
    app.activate("Shifted Rows")
    app.forget_board()
    app.wait_for_board("1234234134124123")
    find(app, "^It is a Latin square")
    find(app, "^Not a Sudoku: 4 boxes")
    app.click_cell(1, 1)
    app.press("Right", "1")
    find(app, "^Not Latin: 2 rows or columns")
    app.activate("Erase")
    app.wait_for_board("1.34234134124123")
    find(app, "^Not Latin yet: 1 cell is empty")
    app.activate("Random Sudoku")
    find(app, "^It is also a Sudoku")

    app.activate("Count the Squares")
    find(app, "^61,479,419,904,000$")

    back, on = app.button("Previous Topic"), app.button("Next Topic")
    pitch = extents(on).x - extents(back).x
    zoom = lambda: round((extents(on).x - extents(back).x) / pitch, 1)
    app.run_action("zoom-in")
    app.wait_for_equal("the zoom", zoom, 1.4)
    app.run_action("zoom-fit")
    app.wait_for_equal("the zoom", zoom, 1)


def test_the_graph_and_the_board_follow_each_other(app):
    open_puzzle(app, EASY)
    open_topic(app, "Graph Coloring")
    find(app, "^81 vertices · 810 edges$")

    app.click(next(node for node in app.showing() if node.name == "The puzzle as a graph"))
    find(app, r"^Row 5, column 5 has no color\. It has 20 neighbors\.$")
    app.press("Left", "7")
    find(app, r"^Row 5, column 4 has color 7\..* 2 thick edges")
    app.wait_for_board(with_digit(EASY, 5, 4, "7"))
    app.activate("Color It All")
    find(app, "^There is no way to finish")
    app.activate("No Color")
    app.wait_for_board(EASY)

    app.click_cell(1, 2)
    app.press("1")
    find(app, "^The puzzle gives this vertex its color")
    app.activate("Color It All")
    app.wait_for_board(EASY_SOLUTION)

    assert "\np edge 81 810\n" in save_as(app, "Export as DIMACS…", "Save Puzzle", "graph.col")


def test_counting_grids(app):
    app.launch()
    open_topic(app, "How Many Grids?")
    app.wait_for_no_text("288")
    app.activate("Count Grids")
    app.wait_for_text("^288$")
    app.wait_for_text("24 × 12 = 288")
    app.activate("Show as Text")
    app.wait_for_text(r"Class 2, like 12.. / 34..\. Bands: 2\. Completions of each: [24]\.")
    assert "<svg" in save_first_picture(app, "classes.svg")

    app.choose("Board Size", 2)
    app.wait_for_no_text("288")
    app.activate("Count Grids")
    app.wait_for_text("^6,670,903,752,021,072,936,960$")
    app.wait_for_text("fall into 44 classes")
    app.wait_for_text("Class 44, like 123")


def rows_of(picture):
    digits = re.sub("[^1-9.]", "", picture.description)
    return [digits[start : start + 9] for start in range(0, len(digits), 9)]


def test_symmetries_and_disguises(app):
    open_puzzle(app, EASY)
    app.run_action("copy")
    open_topic(app, "How Many Really Differ?")
    verdict = find(app, "the same puzzle in disguise")
    nodes = {node.name: node for node in reversed(list(app.showing()))}

    def press(name):
        nodes[name].queryAction().doAction(0)

    assert count_picture_menus(app) == 5
    grid = nodes["The grid"]
    start = rows_of(grid)
    news = nodes["Press a button, and watch the grid."]
    press("Swap Rows")
    app.wait_for("the rows to be named", lambda: news.name.startswith("Rows"))
    one, other = (int(n) - 1 for n in re.findall(r"\d", news.name))
    rows = list(start)
    rows[one], rows[other] = rows[other], rows[one]
    app.wait_for_equal("the swapped rows", lambda: rows_of(grid), rows)
    press("Transpose")
    app.wait_for_equal("the columns", lambda: rows_of(grid), ["".join(c) for c in zip(*rows)])
    press("Shuffle")
    press("Reset")
    app.wait_for_equal("the first grid", lambda: rows_of(grid), start)

    for button, words in [
        ("Use Game in Play", "really differ"),
        ("Paste Second", "the very same puzzle"),
        ("Another Puzzle", "really differ"),
        ("Disguise Anew", "in disguise"),
    ]:
        press(button)
        app.wait_for_equal(words, lambda: words in text_of(verdict), True)


def test_families_are_counted(app):
    app.launch()
    open_topic(app, "How Many Really Differ?")
    app.press("End")
    click(app, "Count Families")
    find(app, "÷ 3,359,232 = 5,472,730,538$")
    find(app, "^Fixed grids: 30,258,432$")

    app.press("shift+Tab", "space")
    app.wait_for("the sizes", lambda: list(app.showing(pyatspi.ROLE_LIST_ITEM)))
    app.press("Home", "Return")
    app.wait_for_no_text("Fixed grids")
    app.activate("Count Families")
    find(app, "^256 ÷ 128 = 2$")
    assert "<svg" in save_as(app, "Save Table as SVG…", "Save Picture", "families.svg")


def test_givens(app):
    app.launch()
    open_topic(app, "How Many Givens?")
    app.click(find(app, "^77 Can Be Too Few$"))
    app.tab_to(app.button("Show Me"))
    app.press("shift+Tab", *["space", "Right"] * 4)
    find(app, "^77 givens, 1 solution$")
    find(app, "^These are not the corners of a rectangle")
    app.activate("Show Me")
    find(app, "^77 givens, 2 solutions$")

    app.activate("Take One")
    find(app, "^80 givens$")

    app.tab_to(app.button("Play This Puzzle"))
    app.press("shift+Tab", "shift+Tab", "Down", "Left", "Return")
    find(app, "^Without the 1 in row 2, column 9$")
    find(app, "^17,204 solutions$")
    app.activate("Play This Puzzle")
    app.wait_for_no_text("^All Topics$")
    find(app, "^17 Givens, from Gordon Royle")


def test_difficulty(app):
    app.launch()
    open_topic(app, "Givens Are Not Difficulty")
    app.activate("Make 500 Puzzles")
    find(app, r"^Correlation: −?0\.\d\d$")
    find(app, r"ratings of \d+ puzzles\.$")
    caption = find(app, CAPTION + "Easy")
    fewest = int(text_of(caption).split()[0])

    def givens():
        return int(text_of(caption).split()[0])

    app.tab_to(find(app, "^Show as Text$"))
    app.press("shift+Tab", "Right")
    app.wait_for("a puzzle with more givens", lambda: givens() > fewest)
    app.activate("Most Givens but Hard")
    find(app, CAPTION + "(Hard|Expert|Master|Extreme)")
    most = givens()
    app.activate("Play This Puzzle")
    app.wait_for_no_text("^All Topics$")
    app.forget_board()
    app.wait_for_equal("the givens", lambda: sum(map(str.isdigit, app.board())), most)


def test_computers(app):
    open_puzzle(app, HARD)
    open_topic(app, "How Computers Solve It")

    app.activate("Next Turning Point")
    find(app, "^Guess “")
    app.activate("Next Turning Point")
    find(app, "This is a dead end")
    app.activate("Restart")
    find(app, "^Step 1 of")

    app.tab_to(app.button("Start the Race"))
    app.choose("Puzzle", 2)
    app.activate("Start the Race")
    find(app, "^The winner is")

    assert "\np cnf 729 " in save_as(app, "Export as CNF…", "Export as CNF", "puzzle.cnf")

    # Work can be stopped, and can be left behind.
    button = app.button("Measure the Work")
    for label in "Stop", "Measure the Work", "Stop":
        button.queryAction().doAction(0)
        app.wait_for_equal("the button", lambda: button.name, label)
    app.activate("All Topics")
    find(app, "^But Where Is the Math")


if __name__ == "__main__":
    tap.main(globals())
