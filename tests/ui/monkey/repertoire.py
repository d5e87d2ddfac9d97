"""What the monkey knows: the views and the ways into them, keys, actions and texts."""

import re
from pathlib import Path

from puzzles import EASY, EASY_SOLUTION, HARD, with_digit

SOURCE = Path(__file__).resolve().parents[3]
LESSONS = sorted(
    lesson
    for path in (SOURCE / "data" / "lessons").rglob("*.xml")
    for lesson in re.findall(r'<lesson\s[^>]*?\bid="([^"]+)"', path.read_text(encoding="utf-8"))
)
SAMPLES = sorted((SOURCE / "tests" / "core" / "formats" / "version-1").glob("*.ariadne"))
PUZZLES = [EASY, HARD, "1.3..4.22.4..3.1", *(path.read_text("utf-8") for path in SAMPLES)]
NEARLY_SOLVED = with_digit(EASY_SOLUTION, 1, 1, ".")
COLLECTION = "\n".join([EASY, HARD, "not a puzzle", NEARLY_SOLVED, "." * 81] * 20)
ODD_TEXTS = [
    "",
    "\n\n",
    "<b>&amp; %s %n",
    "数独 \u202eסודוקו 🧵",
    "9" * 5000,
    "." * 81,
    "." * 625,
    EASY_SOLUTION,
    with_digit(EASY, 1, 1, "4"),
    with_digit(EASY, 1, 1, "7"),
    '{"size": 9, "grid": [[]]}',
    "<opensudoku><game data='1'/>",
    COLLECTION,
]

LEVELS = ["easy", "medium", "hard", "expert", "master"]
KINDS = [
    *(f"'', {size}, @as []" for size in (4, 6, 9, 9, 12, 16, 25)),
    *(f"'', 9, ['{rule}']" for rule in ("killer", "jigsaw", "thermo", "sandwich", "kropki")),
    "'samurai', 9, @as []",
]

# Not Ctrl+Q or Ctrl+W, and none of the window manager's.
KEYS = [
    *"123456789" * 2,
    *(f"{modifier}+{digit}" for modifier in ("shift", "ctrl") for digit in "1579"),
    *"0abcdefhhhiklmopstuvwxyz",
    *"Left Right Up Down Tab shift+Tab Return space".split() * 4,
    *"BackSpace Delete Home End Page_Up Page_Down Escape F2 F5 F10 Menu KP_Enter".split(),
    *"comma period period plus minus equal shift+l shift+h shift+Right shift+Down".split(),
    *"ctrl+Right ctrl+a ctrl+c ctrl+f ctrl+i ctrl+z ctrl+z ctrl+y ctrl+plus ctrl+minus".split(),
]

PLAY_ACTIONS = [
    *(
        f"play.{name}"
        for name in """undo redo restart pause hint hint hint-next hint-next hint-back hint-apply
        hint-apply hint-others hint-list hint-choose(0) hint-choose(2) tie-thread wind-back
        keep-thread fill-candidates check more-tools confirm dismiss erase clear next-mode
        multi-select close-tool select-all select-none invert-selection select-same enter(1)
        enter(4) enter(9) candidate-color(2)""".split()
    ),
    *(f"play.mode::{mode}" for mode in "digit candidate corner center color link".split()),
]
# Most of these leave the view, whatever it is doing.
WINDOW_ACTIONS = [
    *(
        f"win.{name}"
        for name in """back back back choose-game library walkthrough watch history replay review
        zoom-in zoom-out zoom-fit fullscreen edit edit-game collection copy copy-as::candidates
        save-as::candidates open rules print print-file print-walkthrough highlight-houses
        highlight-digits use-uniqueness page::play page::learn page::print page::math""".split()
    ),
    "play.hint-lesson",
    "app.about",
    "app.shortcuts",
]



def game(puzzle):
    return ["win.page::learn", f"paste {puzzle}", "until AriPlayView"]


FRESH = [*game(HARD), "play.restart"]
SOLVED = [*game(NEARLY_SOLVED), "play.hint play.hint-apply", "until AriFinishCard"]

# A view has a widget that gives it away, and steps that lead to it. Where two views are on screen,
# the first counts.
VIEWS = {
    "preferences": ("AriPreferencesPage", ["app.preferences"]),
    "present": ("AriPresentation", [*FRESH, "win.walkthrough", "walkthrough.present"]),
    "hint": ("AriHintCard", [*game("{puzzle}"), "play.restart", "play.hint"]),
    "thread": ("AriThreadCard", [*FRESH, "play.tie-thread"]),
    "play": ("AriPlayView", [*game("{puzzle}"), "play.restart"]),
    "new game": ("AriNewGameView", ["win.choose-game"]),
    "daily": ("AriDailyView", ["win.library", "page daily"]),
    "games": ("AriGamesView", ["win.library"]),
    "statistics": ("AriStatisticsView", ["win.library", "page statistics"]),
    "walk-through": ("AriWalkthroughView", ["win.page::play win.walkthrough"]),
    "history": ("AriHistoryView", ["win.page::play win.history"]),
    "watch": ("AriWatchView", ["win.page::play win.watch"]),
    "review": ("AriReviewView", [*SOLVED, "win.review"]),
    "editor": ("AriEditorView", ["win.edit-game"]),
    "collection": ("AriCollectionView", [f"paste {COLLECTION}"]),
    "no solution": ("AriUnsolvableView", [f"paste {with_digit(EASY, 1, 1, '7')}"]),
    "tutorial": ("AriTutorialView", ["win.lesson::first-game"]),
    "lesson": ("AriLessonView", ["win.lesson::{lesson}"]),
    "learn": ("AriCourseView", ["win.page::learn"]),
    "help": ("AriHelpView", ["win.help"]),
    "print": ("AriPrintView", ["win.page::print"]),
    "math history": ("AriHistoryTopic", ["win.math::history"]),
    "math latin": ("AriLatinTopic", ["win.math::latin"]),
    "math graph": ("AriColoringSection", ["win.math::graph"]),
    "math grids": ("AriGridsTopic", ["win.math::grids"]),
    "math distinct": ("AriBurnsideSection", ["win.math::distinct"]),
    "math givens": ("AriSeventeenSection", ["win.math::givens"]),
    "math difficulty": ("AriDifficultyTopic", ["win.math::difficulty"]),
    "math computers": ("AriRaceSection", ["win.math::computers"]),
}
