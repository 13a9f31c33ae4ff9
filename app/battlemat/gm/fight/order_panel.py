"""Everyone in the battle: the turn order in a fight, and under it those who wait outside."""

import math
from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QListWidget, QMenu, QWidget

from battlemat import theme
from battlemat.gm.actions import Actions
from battlemat.gm.fight.order_rows import FOLD_WIDTH, Entry, OrderRows
from battlemat.stage.stage import Stage
from battlemat.widgets.plain import Elided, button, column, label, row, styled, tooltip
from battlemat_core.commands.order import Reorder
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.knowledge.figures import Figure
from battlemat_core.model.tables import differing

ROW_HEIGHTS = (20, 26)
SCROLL_BAR = 9
Pick = Callable[[list[str], bool], None]


def entries_of(known: Knowledge, unfolded: set[str | None]) -> list[Entry]:
    lineup = known.lineup()
    listed = {figure.id for line in lineup for figure in line}
    sides, others = list(theme.SIDES), dict[object, list[Figure]]()
    for each in sorted(
        known.figures.values(),
        key=lambda each: (sides.index(each.side), each.stem, each.number or 0, each.id),
    ):
        if each.id not in listed:
            others.setdefault((each.group, each.hidden) if each.group else each.id, []).append(each)
    entries = []
    for line in (*lineup, *others.values()):
        in_order, is_open = line[0].id in listed, len(line) > 1 and line[0].group in unfolded
        entries.append(Entry(line, in_order, is_open))
        entries += [Entry([figure], in_order, is_member=True) for figure in line if is_open]
    return entries


ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class OrderList(QListWidget):
    """A click picks a row's creatures, and a drag gives the row another place."""

    folded = Signal(str)  # or unfolded, with the group's key
    opened = Signal(str)

    def __init__(self, stage: Stage, pick: Pick) -> None:
        super().__init__()
        self._stage, self._pick = stage, pick
        self.rows = OrderRows(stage, self)
        self._pressed: int | None = None
        self.setAccessibleName(self.tr("Turn order"))
        self.setItemDelegate(self.rows)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)

    def entry_at(self, position: QPoint) -> Entry | None:
        index = self.indexAt(position)
        return self.rows.entries[index.row()] if index.isValid() else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        self._pressed = (
            index.row() if index.isValid() and event.button() == Qt.MouseButton.LeftButton else None
        )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        entry = self.entry_at(event.position().toPoint())
        if entry and len(entry.figures) == 1:
            self.opened.emit(entry.ids[0])
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index, entries = self.indexAt(event.position().toPoint()), self.rows.entries
        if self._pressed is None or self._pressed >= len(entries) or not index.isValid():
            return
        before = index.row() + (index.row() > self._pressed)
        is_move = (
            index.row() != self._pressed and entries[self._pressed].in_order and entries[index.row()].in_order
        )
        self.rows.drop_before = before if is_move else None
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, before, entries = self._pressed, self.rows.drop_before, self.rows.entries
        self._pressed = self.rows.drop_before = None
        self.viewport().update()
        if pressed is None or pressed >= len(entries):
            return
        entry, box = entries[pressed], self.visualItemRect(self.item(pressed))
        self._stage.setFocus()
        if before is not None:
            self._stage.commands.attempt(
                Reorder(entry.ids[0], entries[before - 1].ids[0] if before else None)
            )
        elif len(entry.figures) > 1 and event.position().x() > box.right() - FOLD_WIDTH:
            self.folded.emit(entry.figures[0].group)
        else:
            self._pick(entry.ids, bool(event.modifiers() & ADDING))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entry = self.rows.entries[self.currentRow()] if self.currentRow() >= 0 else None
        if entry and event.key() == Qt.Key.Key_Space:
            self._pick(entry.ids, bool(event.modifiers() & ADDING))
        elif entry and len(entry.figures) > 1 and event.key() in (Qt.Key.Key_Plus, Qt.Key.Key_Minus):
            self.folded.emit(entry.figures[0].group)
        else:
            super().keyPressEvent(event)


class OrderPanel(QWidget):
    menu_wanted = Signal(list, QPoint)

    def __init__(self, stage: Stage, pick: Pick, actions: Actions) -> None:
        super().__init__()
        self._stage, self._actions = stage, actions
        self._unfolded: set[str | None] = set()
        self._title = Elided(role="heading")
        self.advance = button(
            "", lambda: actions["end_turn" if stage.knowledge.fight else "start_fight"].trigger()
        )
        self.more = button("⋯", lambda: None)
        self.more.setAccessibleName(self.tr("More about the fight"))
        self.more.setMenu(menu := QMenu(self))
        menu.addActions([actions[name] for name in ("plan", "rehearse", "delay", "rationing", "end_fight")])
        words = self.tr("Nobody is here yet. Drag creatures from the bestiary onto the map.")
        self._nobody = label(words, "muted", wrap=True)
        self._nobody.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.list = OrderList(stage, pick)
        self.list.customContextMenuRequested.connect(self._menu)
        self.list.folded.connect(self._fold)
        self.setLayout(
            column(row(self._title, self.more, self.advance), self._nobody, self.list, margin=(12, 9))
        )
        self._room = (300, 300, False)
        self._known, self._selected = stage.knowledge, stage.selection.creatures
        stage.changed.connect(self._follow)
        stage.selection.changed.connect(self._follow_selection)
        self._fill()

    def set_room(self, now: int, least: int, takes_all: bool) -> None:
        if (now, least, takes_all, self._width()) != self._laid_out_in:
            self._room = now, least, takes_all
            self._lay_out()

    def _width(self) -> int:
        return self.parentWidget().width() - 25 if self.parentWidget() else 300

    def _lay_out(self) -> None:
        """Columns and rows are sized for the `least` room, so that they stay put as other panels open."""
        now, least, takes_all, width = self._laid_out_in = (*self._room, self._width())
        count, (low, high) = max(1, self.list.count()), ROW_HEIGHTS
        columns = 1 if count * low <= least else 2
        lines = math.ceil(count / columns)
        height = max(low, min(high, least // lines))
        fits = lines * height <= now
        # Down the first column and then the second; once that would scroll sideways, across instead.
        is_across = columns > 1 and lines * height > min(now, least)
        self.list.setFlow(QListWidget.Flow.LeftToRight if is_across else QListWidget.Flow.TopToBottom)
        # Across, Qt keeps room for the scroll bar even while there is none.
        self.list.rows.size = QSize((width - SCROLL_BAR * (is_across or not fits)) // columns, height)
        self.list.setWrapping(columns > 1)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        tall = max(2 * low, now if takes_all or not fits else lines * height + 2)
        for each in (self.list, self._nobody):
            each.setFixedHeight(tall)
        self.list.doItemsLayout()
        if self.list.currentItem() and not fits:
            self.list.scrollToItem(self.list.currentItem())

    def _fold(self, group: str) -> None:
        self._unfolded ^= {group}
        self._fill()

    def _follow_selection(self) -> None:
        if self._selected != self._stage.selection.creatures:
            self._selected = self._stage.selection.creatures
            self.list.viewport().update()

    def _follow(self) -> None:
        before, self._known = self._known, self._stage.knowledge
        if self._known.has_lineup_of(before):
            return
        old, new = before.figures, self._known.figures
        hurt = {
            id: new[id]
            for id in differing(old, new)
            if id in old
            and id in new
            and replace(old[id], health=new[id].health, vigour=new[id].vigour, temporary=new[id].temporary)
            == new[id]
        }
        if self._known.has_lineup_of(replace(before, figures={**old, **hurt})):
            self._show_health(hurt)
        else:
            self._fill()

    def _show_health(self, hurt: dict[str, Figure]) -> None:
        """Only their rows are repainted."""
        for index, entry in enumerate(self.list.rows.entries):
            for place, figure in enumerate(entry.figures):
                if figure.id in hurt:
                    entry.figures[place] = hurt[figure.id]
                    self.list.update(self.list.model().index(index, 0))

    def _fill(self) -> None:
        self._known = self._stage.knowledge
        known, terms = self._stage.knowledge, self._stage.wording.terms
        entries = entries_of(known, self._unfolded)
        while self.list.count() > len(entries):
            self.list.takeItem(self.list.count() - 1)
        self.list.rows.entries = entries
        self.list.addItems([""] * (len(entries) - self.list.count()))
        for index, entry in enumerate(entries):
            item, face = self.list.item(index), entry.figures[0]
            item.setText(self._name(entry))
            item.setToolTip(
                tooltip(
                    "\n".join(
                        [
                            item.text(),
                            *filter(None, [self._stage.wording.places.level_of(face, known)]),
                            *(terms.condition(known.rules, *each) for each in face.conditions.items()),
                        ]
                    )
                )
            )
            if face.id in known.acting and not entry.is_member and not self.list.hasFocus():
                self.list.setCurrentItem(item)
        self._title.setText((terms.round(known.fight.round) if known.fight else self.tr("No fight")).upper())
        action = self._actions["end_turn" if known.fight else "start_fight"]
        self.advance.setText(f"{action.iconText()}   {action.shortcut().toString()}")
        self.advance.setAccessibleName(action.iconText())
        self.advance.setEnabled(bool(known.turn if known.fight else entries))
        styled(self.advance, "" if known.fight else "primary")
        self._nobody.setVisible(not entries)
        self.list.setVisible(bool(entries))
        self._lay_out()

    def _name(self, entry: Entry) -> str:
        known, terms, face = self._stage.knowledge, self._stage.wording.terms, entry.figures[0]
        name = " ".join(
            (terms.pair(face, known) if len(entry.figures) == 1 else terms.row(entry.figures)).split()
        )
        if face.hidden:
            return self.tr("{name} (hidden)").format(name=name)
        return self.tr("{name} (bystander)").format(name=name) if face.bystander else name

    def _menu(self, position: QPoint) -> None:
        if entry := self.list.entry_at(position):
            self.menu_wanted.emit(entry.ids, self.list.viewport().mapToGlobal(position))
