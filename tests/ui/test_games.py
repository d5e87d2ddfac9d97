"""Starting, opening, keeping and printing games."""

import subprocess

import covers
import tap
from puzzles import EASY, EASY_SOLUTION, open_puzzle, with_digit

BEGUN = with_digit(EASY, 1, 1, EASY_SOLUTION[0])


def begin(app):
    open_puzzle(app, EASY)
    app.press(EASY_SOLUTION[0])
    app.wait_for_board(BEGUN)


def test_first_start_shows_an_easy_puzzle(app):
    app.launch()
    app.wait_for_text("^Easy · Classic$")
    assert 0 < app.board().count(".") < 81
    app.click_button("New to Sudoku? Start Here")
    app.wait_for_text("^Your First Sudoku$")
    app.press("Escape")
    app.wait_for_text("^Easy · Classic$")
    app.wait_for_no_text("New to Sudoku")
    app.wait_for("the focus to return to the board", app.focus)


def test_a_new_game_keeps_the_old_one(app):
    begin(app)
    app.click_cell(9, 9)
    app.press("ctrl+n")
    app.choose("Level", 2)
    app.activate("Start Game")
    app.wait_for_text("^Hard · Classic$")
    row, column = divmod(app.board().index("."), 9)
    app.wait_for_focus(row + 1, column + 1)
    app.press("ctrl+n")
    app.activate("Easy · Classic")
    app.wait_for_board(BEGUN)


def test_games_are_made_ready(app):
    def ready(kind):
        files = (app.folder / "cache" / "ariadne" / "ready").glob(f"{kind}.*")
        return {file.name.split(".")[1] for file in files}

    app.launch(XDG_CACHE_HOME=str(app.folder / "cache"))
    app.wait_for("games like the one in play", lambda: len(ready("easy-9-0")) == 2)
    app.press("ctrl+n")
    app.choose("Level", 1)
    (game,) = app.wait_for("the selected game", lambda: ready("medium-9-0"))
    app.activate("Start Game")
    app.wait_for("that game to be in play", lambda: any(game in name for name in app.saves()))


def test_bad_files_say_what_is_wrong_and_leave_the_game(app):
    begin(app)
    for text, cause in [
        ("Dear all,\nthe meeting is at 9.\n", "no puzzle"),
        ("44" + EASY[2:], "no solution"),
    ]:
        app.hand_over(app.write_file("bad.txt", text))
        app.wait_for_text(cause)
        app.close_dialog()
        app.wait_for_no_text(cause)
        app.wait_for_board(BEGUN)


def test_copy_and_paste(app):
    begin(app)
    app.press("ctrl+c")
    covers.find(app, "Puzzle copied")
    app.press("ctrl+v")
    app.wait_for_board(EASY)


def test_a_toast_closed_as_it_comes_in(app):
    """Freed memory is overwritten, so that any use of it shows."""
    app.launch(
        app.write_file("puzzle.txt", EASY),
        MALLOC_PERTURB_="85",
        GLIBC_TUNABLES="glibc.malloc.tcache_count=0",
        ASAN_OPTIONS="detect_leaks=0:max_free_fill_size=1024",
    )
    app.wait_for_board(EASY)
    app.press("alt+3")
    app.button("Print…")
    app.press_at_once("ctrl+c", "Escape", "alt+1", EASY_SOLUTION[0])
    app.wait_for_board(BEGUN)
    app.wait_for_no_text("Puzzle copied")
    app.wait_for_board(BEGUN)


def test_a_damaged_save_is_set_aside(app):
    begin(app)
    app.wait_for_save()
    app.kill()
    (save,) = app.games.glob("*.ariadne")
    damaged = save.read_bytes()[:150]
    save.write_bytes(damaged)

    app.launch()
    app.wait_for_text("Set Aside")
    app.close_dialog()
    app.wait_for_text("^Easy · Classic$")
    app.wait_for_save()
    assert damaged in app.saves().values()


def test_a_failed_write_is_shown_until_it_works(app):
    app.games.parent.mkdir(parents=True)
    app.games.write_text("in the way")
    begin(app)
    app.wait_for_text("cannot be saved")
    app.games.unlink()
    app.wait_for_no_text("cannot be saved")
    app.wait_for_save()
    app.launch()
    app.wait_for_board(BEGUN)


def test_prints_through_the_dialog(app):
    open_puzzle(app, EASY)
    app.press("ctrl+p")
    app.wait_for_text("^1 page$")
    app.press("Return")
    app.print_to_file()
    command = ["pdftotext", app.folder / "output.pdf", "-"]
    page = app.wait_for("text", lambda: subprocess.run(command, capture_output=True).stdout)
    assert "Easy · Classic" in page.decode()
    assert all(page.count(digit.encode()) >= EASY.count(digit) for digit in "123456789")


if __name__ == "__main__":
    tap.main(globals())
