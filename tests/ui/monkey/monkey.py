"""Chooses actions by chance, and does them."""

import random
import time
from collections import Counter, deque

from driver import PATIENCE, Failure

from . import repertoire
from .hands import Hands
from .probe import Probe

# At most so many actions go by between two looks at the screen.
BATCH = 15
WHEEL_UP, WHEEL_DOWN = 4, 5
WIDE_PLACES = ("AriBoardView", "AriExhibitArea", "AriStage")
HEADER_HEIGHT = 45


def weigh_place(name, y):
    """Most of the header's buttons leave the view."""
    return 15 if name in WIDE_PLACES else 0.15 if y < HEADER_HEIGHT else 1


class Monkey:
    def __init__(self, app, seed, file):
        self.app = app
        self.random = random.Random(seed)
        self.hands = Hands()
        self.probe = Probe(app, file)
        # The actions that each view got. Steps that lead to a view are not counted.
        self.counts = Counter()
        self.recent = deque(maxlen=60)
        self.look()

    def ask(self, request):
        self.hands.flush()
        return self.probe.ask(request)

    def look(self):
        def hidden_focus():
            self.screen = self.app.wait_for("a window", lambda: self.ask("look"))
            return self.screen["hidden_focus"]

        self.app.wait_for_equal("the focus that is out of sight", hidden_focus, [])
        types = self.screen["types"]
        views = (name for name, (widget, _) in repertoire.VIEWS.items() if widget in types)
        self.view = next(views, "other")
        return types

    def go_to(self, view, steps=None):
        """Work from before, such as making a puzzle, may end on the way and turn the page."""
        self.recent.append(f"going to {view}")
        steps = [*(steps or repertoire.VIEWS[view][1]), f"until {view}"]
        if not any(self._follow(steps, patience) for patience in (2, 5, 10, PATIENCE)):
            raise Failure(f"the way to {view} led to {self.view}")

    def dismiss(self):
        self.app.wait_for("the dialogs to close", lambda: not self.ask("dismiss"))

    def play(self, count):
        """Stays in the view, mostly."""
        for done in range(0, count, BATCH):
            if done > 0:
                self.look()
            in_game = "AriPlayView" in self.screen["types"]
            weights = {
                self.type_key: 40,
                self.click: 22,
                self.press_control: 14,
                self.drag: 8,
                self.scroll: 5,
                self.run_play_action: 40 if in_game else 1,
                self.resize: 1,
                self.leave: 1,
            }
            size = min(BATCH, count - done)
            self.recent.append(f"in {self.view}")
            for act in self.random.choices(list(weights), list(weights.values()), k=size):
                act()
            self.counts[self.view] += size

    # Actions

    def run(self, action):
        self.recent.append(action)
        if not self.ask(f"run {action}"):
            raise Failure(f"nothing on screen has the action {action}")

    def paste(self, text):
        self.recent.append(f"copy {text[:200]!r}")
        self.ask(f"copy {text}")
        self.run("win.paste")

    def type_key(self):
        key = self.random.choice(repertoire.KEYS)
        self.recent.append(f"key {key}")
        self.hands.press(key)

    def click(self):
        self._point(1, self.random.choice([1] * 9 + [3]), self.random.choice([1] * 5 + [2]))

    def drag(self):
        self._point(self.random.randint(2, 6), 1, 1)

    def scroll(self):
        self._point(1, self.random.choice([WHEEL_UP, WHEEL_DOWN, WHEEL_DOWN]), 4)

    def press_control(self):
        self.recent.append("press")
        self.recent[-1] += " " + self.ask(f"press {self.random.randrange(1 << 20)}")

    def run_play_action(self):
        self.run(self.random.choice(repertoire.PLAY_ACTIONS))

    def resize(self):
        width = self.random.choice([360, self.random.randint(360, 1280)])
        height = self.random.randint(300, 900)
        self.recent.append(f"resize {width} {height}")
        self.hands.resize(self.screen["window"], width, height)

    def leave(self):
        """Starts something else, without waiting for what is going on."""
        chance = self.random.random()
        if chance < 0.5:
            self.run(self.random.choice(repertoire.WINDOW_ACTIONS))
        elif chance < 0.65:
            level, kind = map(self.random.choice, (repertoire.LEVELS, repertoire.KINDS))
            self.run(f"win.new-game(('{level}', {kind}))")
        elif chance < 0.7:
            self.run(f"win.lesson-play::{self.random.choice(repertoire.LESSONS)}")
        elif chance < 0.85:
            self.paste(self.random.choice(repertoire.PUZZLES + repertoire.ODD_TEXTS))
        else:
            self.paste(self._damage(self.random.choice(repertoire.PUZZLES)))

    def _follow(self, steps, patience):
        """A step is "paste TEXT", "page NAME", "until VIEW-OR-WIDGET", or names of actions."""
        self.dismiss()
        choices = {
            "lesson": self.random.choice(repertoire.LESSONS),
            "puzzle": self.random.choice(repertoire.PUZZLES),
        }
        previous = []
        for step in (step.format(**choices) for step in steps):
            verb, _, rest = step.partition(" ")
            if verb == "until":
                if not self._wait_until(rest, previous, patience):
                    return False
            elif verb == "paste":
                self.paste(rest)
            elif verb == "page":
                self.ask(step)
            else:
                for action in step.split():
                    self.ask(f"run {action}")
            previous = step.split() if verb.startswith(("play.", "walkthrough.")) else []
        return True

    def _wait_until(self, goal, actions, patience):
        """Repeats the actions, which do nothing while their view has work out."""
        deadline = time.monotonic() + patience
        while goal not in self.look() and goal != self.view:
            if time.monotonic() > deadline:
                return False
            for action in actions:
                self.ask(f"run {action}")
        return True

    def _damage(self, text):
        at = self.random.randrange(len(text))
        return text[:at] + self.random.choice(["", "7", "-1", "\n", "é"]) + text[at + 1 :]

    def _point(self, n_points, button, times):
        places = self.screen["places"]
        if not places:
            return
        weights = [weigh_place(name, y) for name, _, y, _, _ in places]
        name, x, y, width, height = self.random.choices(places, weights)[0]
        points = [
            (x + self.random.randint(0, width), y + self.random.randint(0, height))
            for _ in range(n_points)
        ]
        self.recent.append(f"button {button} x{times} on {name} at {points}")
        for _ in range(times):
            self.hands.drag(self.screen["surface"], points, button)
