"""Random keys, clicks and actions in every view: no crash, warning, hang, leak or growth.

ARIADNE_ACTIONS sets how many, and ARIADNE_SEED which. The app works in threads, so the same seed
takes much the same course, but not exactly. That makes it a hunt and not a gate, and it runs only
when asked.
"""

import math
import os
import time
from collections import Counter

import tap
from driver import Failure
from monkey import repertoire
from monkey.monkey import BATCH, Monkey
from puzzles import EASY

ACTIONS = int(os.environ.get("ARIADNE_ACTIONS", "0"))
SEED = int(os.environ.get("ARIADNE_SEED", "1"))
LONGEST_VISIT = 60
# Widgets keep the odd hidden part, and GTK 4.8 leaks one that is hidden twice in a frame while it
# has the focus.
MOST_STRAYS_OF_A_TYPE = 2
# Caches fill in the first half of a run. After that, only the list of games may grow.
GROWTH_ALLOWED = 4 << 20
GROWTH_ALLOWED_PER_ACTION = 200


def tour(monkey, visit):
    """Visits each view once, and leaves it in the middle of whatever it does."""
    for view in monkey.random.sample(list(repertoire.VIEWS), len(repertoire.VIEWS)):
        monkey.go_to(view)
        monkey.play(visit)
        if monkey.random.random() < 0.3:
            monkey.leave()


def weigh_at_rest(monkey):
    """The bytes in use with the same game on screen, once the views that were left are gone."""
    monkey.go_to("play", repertoire.FRESH)
    monkey.hands.resize(monkey.screen["window"], 800, 600)
    weight = {}

    def is_tidy():
        monkey.look()
        weight.update(monkey.ask("weigh"))
        return max(Counter(weight["strays"]).values(), default=0) <= MOST_STRAYS_OF_A_TYPE

    try:
        monkey.app.wait_for("widgets outside the window to be freed", is_tidy)
    except Failure as failure:
        raise Failure(f"{failure}; there are {Counter(weight.get('strays'))}") from None
    return weight["bytes"]


def check_growth(weights, actions):
    """Compares the last two quarters by their least, since work that is out only adds."""
    quarter = len(weights) // 4
    if quarter > 0:
        growth = min(weights[-quarter:]) - min(weights[-2 * quarter : -quarter])
        allowed = GROWTH_ALLOWED + GROWTH_ALLOWED_PER_ACTION * actions // 4
        assert growth <= allowed, f"memory grew by {growth} bytes in a quarter of the run"


def test_random_actions(app):
    monkey = Monkey(app, SEED, app.write_file("puzzle.txt", EASY))
    visit = min(LONGEST_VISIT, math.ceil(ACTIONS / len(repertoire.VIEWS)))
    started = time.monotonic()
    done, weights = 0, []
    try:
        while done < ACTIONS:
            tour(monkey, visit)
            weights.append(weigh_at_rest(monkey))
            done, seconds = sum(monkey.counts.values()), time.monotonic() - started
            print(f"# {done} actions, {seconds:.0f} s, {weights[-1] / 1e6:.1f} MB", flush=True)
        check_growth(weights, done)

        monkey.go_to(monkey.random.choice(list(repertoire.VIEWS)))
        monkey.play(BATCH)
        monkey.dismiss()
        monkey.leave()
        monkey.ask("quit")
        # Under AddressSanitizer this is the leak check too.
        assert app.wait_for_exit() == 0, "the app did not quit cleanly"
    except Exception:
        tap.comment("\n".join([f"ARIADNE_SEED={SEED}. The last actions:", *monkey.recent]))
        raise
    finally:
        tap.comment(", ".join(f"{view} {n}" for view, n in sorted(monkey.counts.items())))
        monkey.hands.close()


if __name__ == "__main__":
    if ACTIONS > 0:
        tap.main(globals())
    else:
        print("1..0 # SKIP ARIADNE_ACTIONS is not set")
