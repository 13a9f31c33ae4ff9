"""Using an action from a map: aiming it at a creature or at the ground, where the whole table sees that."""

from functools import partial

from PySide6.QtCore import QPoint

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer, Tool
from battlemat.tools.area import keep_bubble_off, mark_area, show_aim, snapped
from battlemat.widgets.bubble import CORNER, Offer
from battlemat_core.abilities import UseOption
from battlemat_core.model.actions import Action
from battlemat_core.refusal import Refusal

MOST_NAMES = 12


def use(stage: Stage, option: UseOption, near: QPoint | None) -> None:
    """An area is shown with those in it before it is used. Anything else goes ahead at once."""
    if option.area:
        UseTool(stage, option.command.id, option.action).confirm(option, near)
    else:
        stage.commands.attempt(option.command, near)


def offers_of(stage: Stage, id: str, target: str, near: QPoint) -> list[tuple[Offer, str]]:
    """What one creature can do to another or to itself, each with a line on what it does."""
    can, rules, words = stage.seat.abilities(id), stage.knowledge.rules, stage.wording.actions
    offers = [
        (Offer(words.option(rules, each), partial(use, stage, each, near)), words.summary(rules, each.action))
        for each in can.uses_on(target)
        if each.in_range or stage.seat.actor == "gm"
    ]
    for key, action in can.actions.items() if id == target else ():
        if action.needs_a_point or (action.target == "creature" and action.is_hostile):
            name = stage.wording.terms.action(rules, key)
            offers.append((Offer(f"{name}…", partial(aim, stage, id, action)), words.summary(rules, action)))
    return offers


def aim(stage: Stage, id: str, action: Action) -> None:
    UseTool(stage, id, action).ask()


class UseTool(Tool, Gesture):
    """It takes the place of the tool in hand until the action is used or called off."""

    aims_area = True

    def __init__(self, stage: Stage, id: str, action: Action) -> None:
        super().__init__(stage)
        self._stage, self._id, self._action = stage, id, action
        self._marks, self._is_confirming = Marks(stage.battle_scene), False
        stage.tool.cancel()
        self._before: Tool | None = stage.tool
        stage.use(self)
        stage.setFocus()
        stage.changed.connect(self.cancel)

    def hint(self) -> str:
        words = (
            self.tr("{action}: point at where it goes.")
            if self._action.needs_a_point
            else self.tr("{action}: point at its target.")
        )
        return words.format(
            action=self._stage.wording.terms.action(self._stage.knowledge.rules, self._action.name)
        )

    def ask(self) -> None:
        self._stage.say(self.hint(), [Offer(self.tr("Cancel"), self.cancel)], CORNER, by_click=True)

    def _option(self, pointer: Pointer) -> UseOption | None:
        stage, can = self._stage, self._stage.seat.abilities(self._id)
        if self._action.needs_a_point:
            is_placed = self._action.target in ("circle", "square") and not pointer.shift
            return can.use(
                self._action.name, at=snapped(stage.knowledge.board, pointer.at) if is_placed else pointer.at
            )
        target = stage.battle_scene.figure_at(pointer.at, stage.slack)
        return can.use(self._action.name, target) if target else None

    def _show(self, option: UseOption | None) -> None:
        stage, marks = self._stage, self._marks
        marks.clear()
        if option is None:
            return
        colour = theme.ACCENT if option.in_range else theme.MUTED
        if area := option.area:
            mark_area(marks, stage, area, theme.BAD if option.in_range else theme.MUTED)
            words = self.tr("%n inside", None, len(option.targets))
            marks.pill(
                area.start if area.shape in ("circle", "square") else area.end,
                words if option.in_range else self.tr("Out of reach"),
                colour,
            )
            show_aim(stage, area, self._id, option.command.target)
        elif disc := stage.battle_scene.discs.get(option.targets[0]):
            words = stage.wording.actions.option(stage.knowledge.rules, option)
            marks.pill_beside(
                disc.centre,
                disc.radius,
                words if option.in_range else self.tr("Out of reach"),
                colour,
            )

    def hover(self, pointer: Pointer | None) -> None:
        if pointer and self._before and not (self._is_confirming and self._stage.bubble.has_offers):
            self.drag(pointer)

    def press(self, pointer: Pointer) -> Gesture:
        self.drag(pointer)
        return self

    def drag(self, pointer: Pointer) -> None:
        try:
            self._show(self._option(pointer))
        except Refusal:
            self._show(None)

    def click(self, pointer: Pointer) -> None:
        self.release(pointer)

    def release(self, pointer: Pointer) -> None:
        stage = self._stage
        try:
            option = self._option(pointer)
        except Refusal as refusal:
            stage.commands.explain(refusal, pointer.pixel, [Offer(self.tr("Cancel"), self.cancel)])
            return
        if option is None:
            self.cancel()
        elif option.area and (self._is_confirming or pointer.is_finger or stage.seat.actor != "gm"):
            self.confirm(option, pointer.pixel)
        else:
            self._go(option, pointer.pixel)

    def confirm(self, option: UseOption, near: QPoint | None) -> None:
        stage, self._is_confirming = self._stage, True
        self._show(option)
        names = [stage.knowledge.figures[id].name for id in option.targets]
        listed = ", ".join(names[:MOST_NAMES]) + ("…" if names[MOST_NAMES:] else "")
        go = Offer(
            stage.wording.terms.action(stage.knowledge.rules, option.action.name),
            partial(self._go, option, near),
        )
        stage.say(
            self.tr("Inside: {names}").format(names=listed or "—"),
            [go, Offer(self.tr("Cancel"), self.cancel)],
            near,
        )
        if option.area:
            keep_bubble_off(stage, option.area)

    def _go(self, option: UseOption, near: QPoint | None) -> None:
        self.cancel()
        self._stage.commands.attempt(option.command, near)

    def cancel(self) -> bool:
        before, self._before = self._before, None
        if before is None:
            return False
        self._marks.clear()
        self._stage.changed.disconnect(self.cancel)
        show_aim(self._stage, None)
        if self._stage.bubble.text == self.hint():
            self._stage.bubble.dismiss()
        self._stage.use(before)
        self.deleteLater()
        return True
