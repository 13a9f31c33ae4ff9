"""Reading the history, which is a tree of steps."""

import sqlite3
from collections.abc import Iterable
from operator import attrgetter
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from battlemat_core.model.battle import Battle
from battlemat_core.model.events import Event, Step
from battlemat_core.refusal import Refusal
from battlemat_core.storage.database import reading
from battlemat_core.storage.records import ABSENT, Change

STANDS, UNDONE, SET_ASIDE = 1, 0, -1  # a step's `live`; redo follows the undone and not those set aside
KEPT_STEPS = 1000
# Whether the step was made on the players' screens, while those were blank or frozen, or neither.
Audience = Literal["shown", "withheld", ""]
MarkKind = Literal[
    "shown",  # the players' screens came to show this moment, though it was not played on them
    "play",  # play begins here
    "struck",  # it was shown by mistake
    "last",  # the battle's last moment before it was deleted
]


class Mark(NamedTuple):
    """A fact about a battle as it was after a step."""

    kind: MarkKind
    step: int
    # For "play": the sitting in which that play happens, and the newest step as the mark was set.
    sitting: int = 0
    newest: int = 0


class Node(msgspec.Struct, array_like=True, gc=False):
    """A step without its contents. The round and the turn are those after it, 0 and "" outside a fight."""

    id: int
    parent: int
    live: int
    battle: str
    round: int
    turn: str
    audience: Audience
    sitting: int  # rises each time that the campaign is opened


def clock_of(battle: Battle) -> tuple[int, str]:
    return (battle.fight.round, battle.fight.turn or "") if battle.fight else (0, "")


class Way(NamedTuple):
    back: list[int]  # steps to undo, in that order
    forward: list[int]  # then those to redo
    end: int


class Journal:
    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self._db, self._path = db, path
        self._logged: dict[int, Step] = {}

    def _steps(self, where: str, value: str | int, limit: int) -> list[Step]:
        query = f"SELECT id, battle, actor, events FROM steps WHERE {where} ORDER BY id DESC LIMIT ?"
        with reading(self._path):
            return [
                Step(id, battle, actor, msgspec.json.decode(events, type=tuple[Event, ...]))
                for id, battle, actor, events in self._db.execute(query, (value, limit))
            ]

    def step(self, id: int) -> Step | None:
        return self._logged.get(id) or next(iter(self._steps("id = ?", id, 1)), None)

    def undone_after(self, id: int) -> Step | None:
        return next(iter(self._steps(f"parent = ? AND live = {UNDONE}", id, 1)), None)

    def log(self, battle: str, limit: int) -> list[Step]:
        """The latest steps that stand in a battle, newest first."""
        where = f"battle = ? AND live = {STANDS}"
        query = f"SELECT id FROM steps WHERE {where} ORDER BY id DESC LIMIT ?"
        with reading(self._path):
            ids = [id for (id,) in self._db.execute(query, (battle, limit))]
        # The log is read after every step, and what a step tells never changes.
        logged = self._logged if len(self._logged) < KEPT_STEPS else {}
        unread = max((index + 1 for index, id in enumerate(ids) if id not in logged), default=0)
        self._logged = logged | {step.id: step for step in self._steps(where, battle, unread)}
        with reading(self._path):
            return [self._logged[id] for id in ids]

    def marks(self, battle: str) -> list[Mark]:
        with reading(self._path):
            rows = self._db.execute(
                f"SELECT {', '.join(Mark._fields)} FROM marks WHERE battle = ?", (battle,)
            )
            return msgspec.convert(rows.fetchall(), list[Mark])

    def play_marks(self, sitting: int) -> list[tuple[str, int]]:
        """The battle and the step of each."""
        with reading(self._path):
            rows = self._db.execute(
                "SELECT battle, step FROM marks WHERE kind = 'play' AND sitting = ?", (sitting,)
            )
            return msgspec.convert(rows.fetchall(), list[tuple[str, int]])

    def was_shown(self, battle: str, step: int) -> bool:
        query = """SELECT 1 FROM steps WHERE id = :step AND battle = :battle AND audience = 'shown'
            UNION ALL SELECT 1 FROM marks WHERE battle = :battle AND kind = 'shown' AND step = :step"""
        with reading(self._path):
            return bool(self._db.execute(query, {"step": step, "battle": battle}).fetchone())

    def was_played_on_screen(self, step: int) -> bool:
        query = "SELECT 1 FROM steps WHERE id = ? AND audience = 'shown'"
        with reading(self._path):
            return bool(self._db.execute(query, (step,)).fetchone())

    def last_sitting(self) -> int:
        query = """SELECT max(sitting) FROM (SELECT sitting FROM marks UNION ALL SELECT 0
            UNION ALL SELECT sitting FROM steps WHERE id = (SELECT max(id) FROM steps))"""
        with reading(self._path):
            return int(self._db.execute(query).fetchone()[0])

    def nodes(self) -> list[Node]:
        """Oldest first."""
        with reading(self._path):
            # As one text, which is twice as fast as a row at a time.
            query = f"SELECT json_group_array(json_array({', '.join(Node.__struct_fields__)})) FROM steps"
            nodes = msgspec.json.decode(self._db.execute(query).fetchone()[0], type=list[Node])
            nodes.sort(key=attrgetter("id"))
            if not all(0 <= node.parent < node.id == index + 1 for index, node in enumerate(nodes)):
                raise ValueError("not a tree")
            return nodes

    def names(self, battle: str) -> dict[int, str]:
        with reading(self._path):
            rows = self._db.execute("SELECT step, name FROM names WHERE battle = ?", (battle,))
            return msgspec.convert(dict(rows), dict[int, str])

    def parent(self, id: int) -> int:
        with reading(self._path):
            parent = int(self._db.execute("SELECT parent FROM steps WHERE id = ?", (id,)).fetchone()[0])
            if not 0 <= parent < id:
                raise ValueError("not a tree")
            return parent

    def way(self, start: int, end: int) -> Way:
        if end and self.step(end) is None:
            raise Refusal("unknown", "moment")
        way = Way([], [], end)
        # A step is younger than its parent, so the younger of the two is never their common ancestor.
        while start != end:
            if start > end:
                way.back.append(start)
                start = self.parent(start)
            else:
                way.forward.append(end)
                end = self.parent(end)
        way.forward.reverse()
        return way

    def crosses_preparation(self, way: Way) -> bool:
        return not all(map(self.was_played_on_screen, (*way.back, *way.forward)))

    def _changes(self, id: int) -> Iterable[Change]:
        (text,) = self._db.execute("SELECT changes FROM steps WHERE id = ?", (id,)).fetchone()
        return msgspec.json.decode(text, type=list[Change])

    def changes_along(self, way: Way) -> list[Change]:
        """One for each record, however often it changed."""
        net: dict[tuple[str, str, str], Change] = {}
        with reading(self._path):
            for ids, forward in ((way.back, False), (way.forward, True)):
                for id in ids:
                    for stored in self._changes(id):
                        change = stored if forward else stored.reversed()
                        key = change.kind, change.battle, change.id
                        net[key] = replace(net.get(key, change), after=change.after.copy())
        return [change for change in net.values() if change.before != change.after]

    def before_deletions(self) -> dict[str, int]:
        """For each battle that was deleted, the last step that it outlived."""
        with reading(self._path):
            return dict(
                self._db.execute("SELECT battle, max(step) FROM marks WHERE kind = 'last' GROUP BY battle")
            )

    def clock_before(self, node: Node) -> tuple[int, str]:
        """Of its battle, which it did not make."""
        with reading(self._path):
            for each in self._changes(node.id):
                if (each.kind, each.id) == ("battles", node.battle):
                    return clock_of(msgspec.json.decode(each.before, type=Battle))
        return node.round, node.turn

    def began(self, battle: str, id: int) -> bool:
        """Whether this step made the battle."""
        with reading(self._path):
            return any(
                (each.kind, each.id, each.before) == ("battles", battle, ABSENT) for each in self._changes(id)
            )
