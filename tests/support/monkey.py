"""Random mouse, finger and key events on whatever windows are open, with checks after each."""

import sys
import threading
import traceback
from collections import deque
from contextlib import closing, suppress
from random import Random

import msgspec
from PySide6.QtCore import QEvent, QPoint, QPointF, QStandardPaths, Qt, QTimer
from PySide6.QtGui import QColor, QDesktopServices, QImage, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QPushButton,
    QSlider,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from battlemat.gm.table.awake import Awake
from battlemat.gm.table.one_screen import OneScreen
from battlemat.phones.hub import Phones
from battlemat.stage.stage import Stage
from battlemat.widgets.job import Job
from battlemat_core.refusal import Refusal
from battlemat_core.storage.file import CampaignFile
from support.hands import LEFT, PLAIN, RIGHT, SHIFT, Fingers, Hands
from support.table import BOW, SWORD, Table

CONTROLS = (QAbstractButton, QComboBox, QLineEdit, QPlainTextEdit, QTabBar, QSlider, QMenuBar)
GRENADE = {"name": "grenade", "attack": "lob", "damage": 4, "range": 8, "blast": 1.5}
KEYS = "Return Return Return Esc Esc Tab Space Up Down Left Right Backspace Shift+Return Ctrl+Return V V"
WORDS = ("3", "0", "1", "59", "=59", "+2", "-1", "1d20", "7,5", "12x8", "2 goblin", "Eve", "<b>&", "{x}", " ")
# The next campaign or battle has nothing in it, so these keys are mostly passed over.
RARE = ("Ctrl+Shift+N", "Ctrl+N", "F5", "F4", "F8", "F9", "Ctrl+K", "F3", "Ctrl+H", "Shift+V", "Ctrl+E")
NOTE = "Xyzzy-note"


class Caught(AssertionError):
    pass


def confine(monkeypatch, folder):
    """Nothing leaves the folder: no phones, no file manager, no word to the system, no usual places."""
    monkeypatch.setattr(Phones, "start", lambda *_: "")
    monkeypatch.setattr(Awake, "keep", lambda *_: None)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: True)
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda place: str(folder))


class Monkey:
    def __init__(self, window, folder, seed, monkeypatch):
        self.window, self.game, self.random = window, window.desk.game, Random(seed)
        self.folder = folder
        self.errors, self.trail = [], deque(maxlen=25)
        self._held = None  # the window in which a button is down, and that button
        self._at, self._fingers, self._compared = QPoint(), None, None
        self._planted, self._unrevealed = 0, set()
        folder.mkdir()
        confine(monkeypatch, folder)
        picture = QImage(300, 200, QImage.Format.Format_RGB32)
        picture.fill(QColor("tan"))
        picture.save(str(folder / "map.png"))
        QApplication.clipboard().setText("Eve")
        # Quitting would end the run.
        window.acts["quit"].triggered.disconnect()
        leave = OneScreen._leave
        monkeypatch.setattr(OneScreen, "_leave", lambda self, shown, to_quit: leave(self, shown, False))
        # Qt hands an exception in a slot to these hooks, and a job makes a refusal of one.
        monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: self.errors.append(error))
        monkeypatch.setattr(threading, "excepthook", lambda hook: self.errors.append(hook.exc_value))
        deliver = Job._deliver

        def note_fault(job, result):
            if isinstance(result, Exception) and not isinstance(result, Refusal) and not job._called_off:
                self.errors.append(result)
            deliver(job, result)

        monkeypatch.setattr(Job, "_deliver", note_fault)
        # Some menus run a loop of their own, which no further event of ours could reach.
        self._unblock = QTimer(window)
        self._unblock.timeout.connect(lambda: (menu := QApplication.activePopupWidget()) and menu.close())
        self.plant()

    def plant(self):
        """A small fight, with one secret of each kind."""
        table, n = Table(self.game), self._planted
        self._planted += 1
        for id, at, side in (
            ("ann", (2.5, 2.5), "party"),
            ("bea", (2.5, 4.5), "party"),
            ("orc", (3.5, 3.5), "foe"),
        ):
            table.guard(f"{id}{n}", at, side=side, name=id.title(), weapons=[SWORD, BOW, GRENADE])
            table.do("edit", id=f"{id}{n}", notes=NOTE)
        table.guard(f"spy{n}", (5.5, 1.5), name=(name := f"Xyzzy{n}spy"), hidden=True)
        self._unrevealed.add(name)
        table.do("add_wall", points=[(2, 2), (2, 3)], kind="door")
        table.do("add_wall", points=[(7, 0), (7, 3)], kind="wall")
        table.do("add_wall", points=[(7, 3), (7, 4)], kind="secret")
        ink = {"shape": "text", "points": [(4, 6)], "colour": "#000000", "weight": 0.6, "secret": True}
        table.do("draw", ink=ink | {"text": "Trap"})
        table.do("add_prop", prop="cart", at=(9.5, 6), health=5)
        table.do("add_prop", prop="chest", at=(9.5, 2.5), hidden=True)
        table.do("add_light", at=(8.5, 4.5), bright=2, dim=4)
        table.do("add_pin", at=(5.5, 7.5), text=NOTE)
        table.do("add_trap", region={"points": [(0, 3), (2, 3), (2, 5), (0, 5)]}, text=NOTE)
        table.do("save_handout", handout={"text": "Come alone", "name": NOTE})
        if len(table.known.levels) < 4:
            here = self.game.level
            table.do("add_level", name=f"Loft {n}")
            table.do("add_stairs", at=(4.5, 5.5), level=here)
            self.game.switch_level(here)

    def run(self, steps):
        try:
            for number in range(steps):
                self._unblock.start(2000)
                try:
                    self._step(number)
                    QApplication.processEvents()
                    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
                except Exception as error:
                    self.errors.append(error)
                self.check()
        finally:
            self._tidy_up()

    def _tidy_up(self):
        self._unblock.stop()
        self._let_go()
        # Offscreen, PySide crashes at exit if the clipboard still holds data made in Python.
        QApplication.clipboard().clear()
        while menu := QApplication.activePopupWidget():
            menu.close()
        for dialog in self.window.findChildren(QDialog):
            if isValid(dialog):
                dialog.reject()

    def _fail(self, what):
        raise Caught("\n".join([what, "The last steps:", *self.trail]))

    def check(self):
        if self.errors:
            self._fail("An exception:\n" + "".join(traceback.format_exception(self.errors[0])))
        self._check_secrets()
        self._check_file()

    def _check_file(self):
        file = self.game.file
        if self._compared is not file.campaign:
            self._compared = file.campaign
            with closing(CampaignFile(file.path, read_only=True)) as stored:
                if (stored.campaign, stored.head) != (file.campaign, file.head):
                    self._fail("The file differs from memory.")

    def _check_secrets(self):
        """By the stored records alone, so that a fault in `knowledge_of` cannot vouch for itself."""
        game, desk = self.game, self.window.desk
        for battle in game.campaign.battles.values():
            in_view = (game.campaign.creatures[id] for id, token in battle.tokens.items() if not token.hidden)
            self._unrevealed -= {each.name for each in in_view}
        screens = []
        if projector := desk.projection.window:
            screens.append((projector.view, projector.stage, game.screens.state.still or game.campaign))
        if stage := desk.players_view.stage:
            screens.append((stage, stage, game.campaign))
        for screen, stage, campaign in screens:
            words = [
                text
                for each in screen.findChildren(QWidget)
                if each.isVisible()
                for text in (
                    each.accessibleName(),
                    isinstance(each, QLabel | QAbstractButton) and each.text(),
                )
            ]
            if known := stage.battle_scene.knowledge:
                words += [msgspec.json.encode([known.figures, known.objects, known.handout]).decode()]
                self._check_battle(known, campaign.battles[known.battle])
            for secret in (NOTE, *self._unrevealed):
                if secret in repr(words):
                    self._fail(f"A secret: the players have “{secret}”.")

    def _check_battle(self, known, battle):
        # One that was shut out of their sight is still open to them.
        unfound = {
            id
            for id, wall in battle.levels[known.level].walls.items()
            if wall.kind == "secret" and not (wall.open or wall.last_seen_open)
        }
        secrets = {
            "a hidden creature": [id for id in known.figures if battle.tokens[id].hidden],
            "a drawing of the GM's": [
                id for id in known.drawings if battle.levels[known.level].drawings[id].ink.secret
            ],
            "a hidden object": [id for id in known.objects if battle.levels[known.level].objects[id].hidden],
            "an unvisited level": [
                id
                for id in known.levels
                if len(known.levels) > 1
                and not battle.levels[id].visited
                and not any(token.at and token.level == id for token in battle.tokens.values())
            ],
            "a prop's health": [id for id, each in known.objects.items() if each.health],
            "a secret door": [id for id, wall in known.walls.items() if wall.is_door and id in unfound],
        }
        for kind, ids in secrets.items():
            if ids:
                self._fail(f"A secret: the players have {kind}, {ids[0]}.")

    def _step(self, number):
        random, window = self.random, self._window()
        if isinstance(window, QFileDialog):
            act = self._choose_file
        elif self._held and random.random() < 0.7:
            act = random.choice((self._move, self._move, self._let_go))
        elif number % 40 == 0 and not QApplication.activePopupWidget():
            act = self._keep_playing
        elif isinstance(window, QDialog) and random.random() < 0.08:
            act = self._close
        elif self._held:
            act = random.choice((self._key, self._shortcut, self._type))
        elif window is QApplication.activePopupWidget():
            act = random.choice((self._click, self._click, self._click, self._key))
        else:
            acts = {
                self._click: 8, self._click_twice: 1, self._hold: 4, self._touch: 2, self._move: 1,
                self._wheel: 0.3, self._key: 3, self._shortcut: 3, self._type: 2, self._menu: 3,
                self._walk: 3, self._attack: 3, self._answer: 3, self._build: 1, self._climb: 1,
            }  # fmt: skip
            (act,) = random.choices(list(acts), list(acts.values()))
        self.trail.append(f"{number} {act.__name__} in {type(window).__name__}")
        act(window)

    def _note(self, words):
        self.trail[-1] += f": {words}"

    def _window(self):
        if only := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            return only
        projector = self.window.desk.projection.window
        windows = [self.window] * 2 + [projector] * bool(projector) + self.window.findChildren(QDialog) * 2
        return self.random.choice([each for each in windows if each.isVisible()] or [self.window])

    def _keep_playing(self, window):
        """Left to itself it would soon sit before an empty battle and a dark projector."""
        acts, desk = self.window.acts, self.window.desk
        standing = {
            each.side for each in self.window.stage.knowledge.figures.values() if each.at and not each.down
        }
        if not {"party", "foe"} <= standing:
            with suppress(Refusal):
                self.plant()
        lifts = [hold for hold in ("blank", "frozen", "locked") if getattr(self.game.screens.state, hold)]
        for name in (*lifts, *["timeline"] * bool(desk.looking_back.timeline), "fit"):
            acts[name].trigger()
        if projector := desk.projection.window:
            if projector.guards_secrets and self.random.random() < 0.5:
                desk.one_screen._leave(projector, False)
        else:
            acts["projector"].trigger()
        if self.random.random() < 0.7:
            acts["show"].trigger()
            acts["start_fight"].trigger()

    def _choose_file(self, dialog):
        """It is never clicked or typed in, since it leads anywhere on the disk."""
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = self.folder / f"{self.random.getrandbits(40)}.{dialog.defaultSuffix()}"
        else:
            files = sorted(each for each in self.folder.iterdir() if each.is_file())
            path = self.random.choice([self.folder / "map.png", self.random.choice(files)])
        self._note(path.name)
        dialog.reject()
        if self.random.random() < 0.7:
            dialog.fileSelected.emit(str(path))

    def _close(self, dialog):
        dialog.close()

    def _spot(self, window):
        """Mostly on something that can be clicked."""
        random, root = self.random, getattr(window, "view", window)
        root = root if isinstance(root, QWidget) else window
        if isinstance(window, QMenu) and (actions := window.actions()) and random.random() < 0.9:
            self._note((action := random.choice(actions)).text())
            return window.actionGeometry(action).center()
        shown = [
            each for each in root.findChildren(QWidget) if each.window() is root.window() and each.isVisible()
        ]
        stages = [each for each in shown if isinstance(each, Stage)]
        controls = [each for each in shown if isinstance(each, CONTROLS)]
        controls += [each.viewport() for each in shown if isinstance(each, QAbstractItemView)] * 4
        controls = [each for each in controls if not each.visibleRegion().isEmpty()]
        floating = [each for each in controls if stages and stages[0].isAncestorOf(each)]
        if stages and random.random() < (0.5 if root is window else 0.9):
            widget, at = stages[-1], self._on_map(stages[-1])
        else:
            widget = random.choice((floating if random.random() < 0.5 else None) or controls or [root])
            at = self._within(widget)
            if isinstance(widget, QMenuBar):
                at = widget.actionGeometry(random.choice(widget.actions())).center()
            self._note(widget.text() if isinstance(widget, QAbstractButton) else widget.accessibleName())
        return Hands(window, self.window.stage).in_window(widget, at)

    def _within(self, widget):
        return QPoint(*(int(self.random.random() * side) for side in widget.size().toTuple()))

    def _on_map(self, stage):
        random, known = self.random, stage.battle_scene.knowledge
        places = [disc.centre for disc in stage.battle_scene.discs.values()] * 3
        if known:
            places += [(x, y + 0.5) for wall in known.walls.values() for x, y in wall.points[:1]]
            places += [each.ink.points[0] for each in known.drawings.values()]
            places += [at for each in list(known.objects.values())[:8] for at in (each.at, each.corners()[2])]
        spots = [at for at in map(stage.to_view, sorted(places)) if stage.rect().contains(at)]
        at = self._within(stage)
        at = random.choice(spots) if spots and random.random() < 0.6 else at
        self._note(f"map at {stage.to_world(QPointF(at))}, {self.window.desk.toolbox.in_hand}")
        return at

    def _button(self):
        return self.random.choices((LEFT, RIGHT), (9, 1))[0], self.random.choices((PLAIN, SHIFT), (9, 1))[0]

    def _activate(self, window):
        takes_keys = not window.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
        if takes_keys and window is not QApplication.activePopupWidget() and not window.isActiveWindow():
            window.activateWindow()
            QApplication.processEvents()

    def _hold(self, window, at=None, delay=-1):
        self._activate(window)
        if isValid(window) and window.isVisible():
            (button, keys), self._at = self._button(), at or self._spot(window)
            self._held = window, button
            QTest.mouseMove(window.windowHandle(), self._at)
            QTest.mousePress(window.windowHandle(), button, keys, self._at, delay)

    def _let_go(self, window=None, delay=-1):
        if self._held:
            (window, button), self._held = self._held, None
            window = window if isValid(window) and window.windowHandle() else self.window
            QTest.mouseRelease(window.windowHandle(), button, PLAIN, self._at, delay)

    def _move(self, window, to=None):
        if self._held and isValid(self._held[0]) and self._held[0].isVisible():
            window = self._held[0]
        self._at = to or self._spot(window)
        QTest.mouseMove(window.windowHandle(), self._at)

    def _click(self, window, at=None):
        self._hold(window, at)
        self._let_go()

    def _click_twice(self, window):
        self._hold(window)
        self._let_go(delay=1)
        QApplication.processEvents()
        if isValid(window) and not QApplication.activeModalWidget():
            self._hold(window, self._at, delay=120)
            self._let_go()

    def _menu(self, window):
        """Any item of the menu bar, with or without a key."""
        bar = self.window.menuBar()
        if not bar.isVisible() or QApplication.activeModalWidget():
            return
        menus = bar.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)
        items = [
            (menu.title(), each)
            for menu in menus
            if menu.title()
            for each in menu.actions()
            if each.isEnabled()
        ]
        title, item = self.random.choice(items)
        top = next(each for each in bar.actions() if each.text() == title)
        self._note(item.text())
        self._click(self.window, bar.mapTo(self.window, bar.actionGeometry(top).center()))
        if menu := QApplication.activePopupWidget():
            self._click(menu, menu.actionGeometry(item).center())
        inner = QApplication.activePopupWidget()
        if inner is not menu and isinstance(inner, QMenu) and inner.actions():
            self._note((item := self.random.choice(inner.actions())).text())
            self._click(inner, inner.actionGeometry(item).center())

    def _token(self, window, wanted, off=0):
        """Where one of the creatures that are `wanted` stands, or somewhere so many metres from there."""
        stage = getattr(window, "stage", None)
        known = stage.battle_scene.knowledge if stage else None
        ids = [id for id in sorted(stage.battle_scene.discs) if wanted(known, id)] if known else []
        if not ids:
            return None
        if window is self.window and self.random.random() < 0.8:
            window.acts["select"].trigger()
        at = tuple(
            each + self.random.uniform(-off, off)
            for each in stage.battle_scene.discs[self.random.choice(ids)].centre
        )
        return Hands(window).in_window(stage.viewport(), stage.to_view(at))

    def _walk(self, window):
        """Pure chance seldom makes a legal move or an attack, so this and the next two aim at one."""
        start, end = (self._token(window, lambda known, id: id in known.acting, off) for off in (0, 3))
        if start and end:
            self._hold(window, start)
            if self._held:
                self._move(window, end)
            if self.random.random() < 0.7:
                self._let_go()

    def _attack(self, window):
        if at := self._token(window, lambda known, id: id not in known.acting):
            self._click(window, at)
            QApplication.processEvents()
            if isValid(window):
                self._answer(window)

    def _build(self, window):
        """A tool that builds, one choice from its bar, and a drag or a few clicks."""
        if window is not self.window or not window.stage.isVisible():
            return
        self._note(tool := self.random.choice(("paint", "room", "room", "door", "walls", "ground")))
        window.acts[tool].trigger()
        if window.desk.toolbox.in_hand != tool:
            return
        self.random.choice(list(window.desk.toolbox.bar.buttons.values())).click()
        spots = [Hands(window).in_window(window.stage, self._on_map(window.stage)) for _ in range(3)]
        if self.random.random() < 0.3:
            for at in (*spots, spots[0]):
                self._click(window, at)
        else:
            self._hold(window, spots[0])
            for at in spots[1:]:
                self._move(window, at)
            self._let_go()

    def _climb(self, window):
        """A token onto stairs."""
        stage = getattr(window, "stage", None)
        known = stage and stage.isVisible() and stage.battle_scene.knowledge
        stairs = [each.at for each in known.objects.values() if each.kind == "stairs"] if known else []
        if stairs and (discs := list(stage.battle_scene.discs.values())):
            start, end = (
                Hands(window).in_window(stage, stage.to_view(at))
                for at in (self.random.choice(discs).centre, self.random.choice(stairs))
            )
            self._hold(window, start)
            self._move(window, end)
            self._let_go()

    def _answer(self, window):
        stage = getattr(window, "stage", None)
        buttons = [each for each in stage.findChildren(QPushButton) if each.isVisible()] if stage else []
        if buttons:
            self._note((button := self.random.choice(buttons)).text())
            self._click(window, Hands(window).in_window(button, button.rect().center()))
        else:
            self._keys(window, "Return")

    def _touch(self, window):
        """Two fingers come and go on the projector, whatever the mouse does meanwhile."""
        projector = self.window.desk.projection.window
        if projector and projector.isVisible() and not QApplication.activeModalWidget():
            if not self._fingers or self._fingers.window is not projector:
                self._fingers = Fingers(projector)
            finger, at = self.random.randrange(2), self._spot(projector)
            self._fingers.touch(finger, at)
            if self.random.random() < 0.7 and isValid(projector):
                self._fingers.touch(finger, at, lift=True)

    def _wheel(self, window):
        at, turn = self._spot(window), QPoint(0, self.random.choice((-120, 120)))
        nothing, phase = Qt.MouseButton.NoButton, Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(at, window.mapToGlobal(at), QPoint(), turn, nothing, PLAIN, phase, False)
        QApplication.sendEvent(window.windowHandle(), event)

    def _press(self, window, key, modifiers=PLAIN):
        """To whichever window has the keyboard, as the system would send it."""
        if isValid(window) and not self._held:
            self._activate(window)
        focus = QApplication.focusWindow()
        if focus and not isinstance(QApplication.activeModalWidget(), QFileDialog):
            QTest.keyClick(focus, key, modifiers)

    def _keys(self, window, name):
        self._note(name)
        self._press(window, QKeySequence(name)[0].key(), QKeySequence(name)[0].keyboardModifiers())

    def _key(self, window):
        self._keys(window, self.random.choice(KEYS.split()))

    def _shortcut(self, window):
        actions = (each for menu in self.window.menuBar().findChildren(QMenu) for each in menu.actions())
        names = [key.toString() for each in actions if each.isEnabled() for key in each.shortcuts()[:1]]
        self._keys(window, self.random.choices(names, [0.2 if name in RARE else 1 for name in names])[0])

    def _type(self, window):
        self._note(word := self.random.choice(WORDS))
        for letter in word:
            self._press(window, letter)
        if self.random.random() < 0.6:
            self._keys(window, "Return")
