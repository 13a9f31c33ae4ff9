"""Which moments of a battle are the players', going by what was recorded and nothing else."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from battlemat_core.storage.journal import STANDS, Mark, Node


class PlayRecord:
    """For one line of play. A moment is known by its index, and `steps` are the moments' steps.

    `nodes` holds the step that led to each moment, and None for the battle's start.
    """

    def __init__(
        self, steps: Sequence[int], nodes: Sequence[Node | None], rounds: Sequence[int], marks: Iterable[Mark]
    ) -> None:
        self._steps, self._nodes, self._rounds = steps, nodes, rounds
        self.marks = sorted(marks, key=lambda mark: mark.step)
        # The moments that players get, each with the step after which they had it. That can be a later step
        # in another battle, which may have renamed a creature.
        self.public: dict[int, int] = {}
        self.told: set[int] = set()  # the public moments whose events players also get
        for index, node in enumerate(nodes):
            if node and node.audience == "shown":
                self._add(index)
        for mark in self.marks:
            if mark.kind == "play":
                self._add_stretch(mark)
            elif mark.kind == "shown":
                self.public.setdefault(self.index_of(mark.step), mark.step)
        self.struck = {self.index_of(mark.step) for mark in self.marks if mark.kind == "struck"}
        self.public = {index: step for index, step in self.public.items() if index not in self.struck}
        self.told -= self.struck

    def index_of(self, step: int) -> int:
        """Of the last moment that is no later."""
        return max(0, bisect_right(self._steps, step) - 1)

    def _add(self, index: int) -> None:
        self.public[index] = self._steps[index]
        self.told.add(index)

    def _add_stretch(self, mark: Mark) -> None:
        first, *rest = self.stretch_of(mark)
        played = [index for index in rest if not self.is_withheld(index, mark.newest)]
        # The table may have been blank already as the mark was set.
        if played[:1] == rest[:1]:
            self.public.setdefault(first, mark.step)
        for index in played:
            self._add(index)

    def is_withheld(self, index: int, newest: int) -> bool:
        """True if made on blank or frozen screens, or if undone and no newer than the mark's `newest`."""
        node = self._nodes[index]
        return node is not None and (
            node.audience == "withheld" or (node.live != STANDS and node.id <= newest)
        )

    def stretch_of(self, mark: Mark) -> range:
        """From the mark until the fight ends or the campaign is closed."""
        first = last = self.index_of(mark.step)
        while (node := self._after(last)) and node.sitting == mark.sitting:
            last += 1
            if self._ends_fight(last):
                break
        return range(first, last + 1)

    def earliest_start(self, index: int, sitting: int) -> int:
        """The first moment from which a stretch would run on past this one."""
        while (
            index and (node := self._nodes[index]) and node.sitting == sitting and not self._ends_fight(index)
        ):
            index -= 1
        return index

    def _ends_fight(self, index: int) -> bool:
        return bool(self._rounds[index - 1]) and not self._rounds[index]

    def _after(self, index: int) -> Node | None:
        return self._nodes[index + 1] if index + 1 < len(self._nodes) else None

    def sitting_after(self, index: int) -> int | None:
        node = self._after(index)
        return node.sitting if node else None

    def marks_moved_by(self, new: Mark) -> list[Mark]:
        """A stretch has one mark, so those that would share it with a new one give way."""

        def start(mark: Mark) -> object:
            return mark.sitting, self.earliest_start(self.index_of(mark.step), mark.sitting)

        return [mark for mark in self.marks if mark.kind == "play" and start(mark) == start(new)]

    def nearest_public(self, index: int) -> int | None:
        """The last one before it, or else the first after."""
        earlier = max((each for each in self.public if each <= index), default=None)
        return min(self.public, default=None) if earlier is None else earlier
