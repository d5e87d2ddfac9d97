"""Daily puzzles and statistics."""

import time
import uuid
from datetime import datetime, timedelta, timezone

import pyatspi
import tap
from driver import extents, has_state
from puzzles import EASY_SOLUTION, open_puzzle

DAY = 24 * 60 * 60


def set_clock(seconds_to_midnight):
    """A value for TZ in which midnight is that far off, and today's date there."""
    offset = -int(time.time() + seconds_to_midnight) % DAY
    zone = f"XXX-{offset // 3600}:{offset // 60 % 60:02}:{offset % 60:02}"
    return zone, datetime.now(timezone(timedelta(seconds=offset))).date()


def spoken(day):
    return f"{day:%A, %B} {day.day}, {day.year}"


def named(app, role, name):
    return app.wait_for(repr(name), lambda: [n for n in app.showing(role) if n.name == name])[0]


def open_page(app, name):
    app.wait_for("a game", app.focus)
    app.press("ctrl+l")
    app.click(named(app, pyatspi.ROLE_PAGE_TAB, name))


def wait_for_focus_on(app, name):
    button = app.button(name)
    app.wait_for(f"the focus on {name!r}", lambda: has_state(button, pyatspi.STATE_FOCUSED))


def write_results(app, *lines):
    app.games.parent.mkdir(parents=True)
    text = "".join(f"{uuid.uuid4()} {line}\n" for line in lines)
    (app.games.parent / "results").write_text("Ariadne results 1\n" + text)


def test_a_daily_is_begun_by_keyboard_and_resumed_by_pointer(app):
    zone, today = set_clock(DAY // 2)
    day = today - timedelta(days=8)
    app.launch(TZ=zone)
    open_page(app, "Daily")
    app.tab_to(app.button(f"Today, {spoken(today)}"))
    app.press("Right", "Down", "Up", "Left")  # The first two would lead into the future.
    wait_for_focus_on(app, spoken(day))
    app.press("Return")
    wait_for_focus_on(app, "Easy: Play")
    app.press("Return")
    app.wait_for_text(f"^Daily, {day:%b} {day.day} · Easy")
    row, column = divmod(app.board().index("."), 9)
    app.go_to(row + 1, column + 1)
    app.press("5")
    app.wait_for("the digit", lambda: app.board()[row * 9 + column] == "5")
    begun = app.board()

    open_page(app, "Daily")
    app.click_button("Medium: Play")
    app.wait_for_text("^Daily, .* · Medium")
    open_page(app, "Daily")
    app.click_button("Today")
    app.wait_for_text("Today’s Puzzles")
    if day.month != today.month:
        app.click_button("Previous Month")
    app.click_button(f"{spoken(day)}. Begun: Easy")
    app.click_button("Easy: Continue")
    app.wait_for_board(begun)


def test_the_calendar_shows_results_and_follows_midnight(app):
    zone, today = set_clock(5)
    tomorrow = today + timedelta(days=1)
    old = (tomorrow.replace(day=1) - timedelta(days=1)).replace(day=10)
    write_results(
        app, f"{old}T12:00:00Z {old} easy 9 125000 0", f"{old}T13:00:00Z {old} hard 9 600000 0"
    )
    app.launch(TZ=zone)
    open_page(app, "Daily")
    app.tab_to(app.button(f"Today, {spoken(tomorrow)}"))
    app.press("Page_Up")
    app.click_button(f"{spoken(old)}. Solved: Easy, Hard")
    app.button("Easy: Solved in 2:05")
    app.press("Home")
    wait_for_focus_on(app, f"Today, {spoken(tomorrow)}")


def test_a_solve_counts_once_and_survives_a_kill(app):
    results = app.games.parent / "results"
    one_game = "^Easy: 1 game without hints"
    open_puzzle(app, "." + EASY_SOLUTION[1:])
    open_page(app, "Statistics")
    app.wait_for_text("No Games Solved Yet")
    app.run_action("back")
    app.wait_for_focus(1, 1)
    app.press(EASY_SOLUTION[0], "ctrl+z", EASY_SOLUTION[0], "ctrl+l")
    app.click(named(app, pyatspi.ROLE_PAGE_TAB, "Statistics"))
    app.wait_for_text(one_game)
    app.wait_for_text("^Day in a Row: 1")

    # As if the kill had come between the two writes.
    app.wait_for_save()
    app.kill()
    results.unlink()
    app.launch()
    app.wait_for("the result", results.exists)
    assert len(results.read_text().splitlines()) == 2


def test_a_best_time_is_praised_and_a_title_is_not_repeated(app):
    write_results(app, "2020-03-07T12:00:00Z - easy 9 3600000 0")
    app.launch(app.write_file("titled.sdk", f"#D classic\n.{EASY_SOLUTION[1:]}\n"))
    app.wait_for_text("^Easy · Classic$")
    app.wait_for_focus(1, 1)
    app.press(EASY_SOLUTION[0])
    app.wait_for_text("^That is your best time at this level")


def test_statistics_by_level_and_variant(app):
    when = "2020-03-07T12:00:00Z -"
    write_results(
        app,
        *(f"{when} hard 9 {minutes * 60_000} 0" for minutes in (10, 8, 6, 4)),
        f"{when} hard 9 60000 2",
        f"{when} easy 9+samurai+anti-knight+non-consecutive+whispers 3723000 0",
    )
    app.launch()
    open_page(app, "Statistics")
    app.wait_for_text("^Hard: 4 games without hints, best 4:00, median 7:00. 1 game with hints")
    app.wait_for_text("^Days in a Row: 0. Longest: 1")
    app.wait_for_text("median is 5:00 in your last 2 games and 9:00 in your first 2")

    chart = named(app, pyatspi.ROLE_IMAGE, "Chart of Times")
    app.click(chart)
    app.wait_for_text("^Game 3 took 6:00 on Saturday, March 7, 2020")
    app.press("End")
    app.wait_for_text("^Game 5 took 1:00 and 2 hints")
    app.press("shift+Tab", "shift+Tab", "Return")
    app.wait_for("the variants", lambda: [t for t in app.texts() if t.startswith("Samurai")][1:])
    app.press("Down", "Return")
    app.wait_for_text("^A trend shows after")
    app.resize(360, 640)
    app.wait_for("a title, not an icon", lambda: extents(app.button("Switch View")).width > 80)


if __name__ == "__main__":
    tap.main(globals())
