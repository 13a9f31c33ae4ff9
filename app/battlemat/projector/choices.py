"""What a tap or a click on a creature offers at the table: enough to play a turn without a keyboard."""

from functools import partial
from itertools import groupby, islice

from PySide6.QtCore import QObject, QPoint

from battlemat.canvas.marks import Marks
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Pointer
from battlemat.tools.area import keep_bubble_off, mark_area
from battlemat.tools.health import TypedHealth
from battlemat.tools.stairs import taking_stairs
from battlemat.tools.using import offers_of
from battlemat.widgets.bubble import Offer
from battlemat_core.abilities import Option
from battlemat_core.commands.actions import SpendAction
from battlemat_core.commands.declare import Declare
from battlemat_core.commands.heights import SetHeight
from battlemat_core.commands.lights import torch
from battlemat_core.commands.movement import Dismount, Release
from battlemat_core.knowledge.figures import Figure

MOST_WEAPONS, MOST_ACTIONS, MOST_NAMES = 4, 9, 12


class Choices(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage, self._health = stage, TypedHealth(stage)
        self._chosen: str | None = None  # the creature last tapped, to attack with
        self._blast_marks = Marks(stage.battle_scene)
        stage.bubble.closed.connect(self._blast_marks.clear)
        stage.menu_wanted.connect(self._tapped)

    def _tapped(self, pointer: Pointer) -> None:
        if id := self._stage.battle_scene.figure_at(pointer.at, self._stage.slack):
            self.offer(id, pointer.pixel)

    def _attacker(self) -> str | None:
        known, seat = self._stage.knowledge, self._stage.seat
        if known.fight is None or not known.rationed:
            return self._chosen if self._chosen in known.figures else None
        ours = [id for id in known.acting if seat.abilities(id).obeys and not known.figures[id].down]
        return (
            self._chosen
            if self._chosen in ours
            else next(filter(known.is_to_act, ours), next(iter(ours), None))
        )

    def offer(self, id: str, near: QPoint) -> None:
        stage, figures = self._stage, self._stage.knowledge.figures
        attacker, figure = self._attacker(), figures[id]
        with stage.commands.explaining(near):
            if attacker and stage.seat.abilities(attacker).is_enemy(id):
                self._offer_weapons(attacker, id, near)
            elif stage.seat.abilities(id).obeys:
                self._offer_own(stage.knowledge.riders().get(id, figure), near, attacker)
            elif attacker and (offers := self._actions(attacker, id, near)):
                stage.say(f"{figures[attacker].name} → {figure.name}", offers, near)
            elif figure.side != "party":
                stage.say(
                    self.tr("To attack {name}, first tap your own token in its turn.").format(
                        name=figure.name
                    ),
                    near=near,
                )

    def _actions(self, id: str, target: str, near: QPoint) -> list[Offer]:
        return [offer for offer, _ in offers_of(self._stage, id, target, near)][:MOST_ACTIONS]

    def _offer_weapons(self, id: str, target: str, near: QPoint) -> None:
        stage, known = self._stage, self._stage.knowledge
        options = stage.seat.abilities(id).attacks_on(target)
        usable = [each for each in options if each.is_usable]
        offers = []
        # With nothing usable the first is offered all the same, so that its refusal says why.
        for weapon, group in islice(
            groupby(usable or options[:1], lambda each: each.aim.weapon), MOST_WEAPONS
        ):
            name, ways = stage.wording.terms.weapon(known.rules, weapon), list(group)
            if ways[0].aim.distance is None:
                offers.append(self._strike(name, ways[0], near))
            else:
                within = stage.wording.terms.within
                steps = [self._strike(within(each.aim.distance), each, near) for each in ways]
                ask = partial(stage.say, self.tr("How far, by the tape?"), steps, near)
                offers.append(Offer(f"{name}…", ask))
        offers += self._actions(id, target, near)
        if stage.seat.actor == "host":
            offers.append(
                Offer(self.tr("Damage or heal…"), partial(self._ask_damage, known.figures[target], near))
            )
        words = self.tr("{attacker} attacks {target}")
        title = words.format(attacker=known.figures[id].name, target=known.figures[target].name)
        light = stage.wording.terms.modifier(known.rules, options[0].light if options else None)
        stage.say(f"{title}\n{light}".strip(), offers, near)

    def _strike(self, text: str, option: Option, near: QPoint) -> Offer:
        if option.dice is not None:
            text += f" · {self._stage.wording.terms.dice(option.dice)}"
        return Offer(text, partial(self._show_blast, option, near))

    def _show_blast(self, option: Option, near: QPoint) -> None:
        """Its circle and who is in it, before it is thrown. Any other attack goes ahead at once."""
        stage, attack = self._stage, Declare((option.aim,))
        with stage.commands.explaining(near):
            if (blast := option.blast) is None:
                self._attack(attack, near)
                return
            area, caught = blast
            names = [stage.knowledge.figures[id].name for id in caught]
            listed = ", ".join(names[:MOST_NAMES]) + ("…" if names[MOST_NAMES:] else "")
            offers = [
                Offer(self.tr("Throw"), partial(self._attack, attack, near)),
                Offer(self.tr("Cancel"), lambda: None),
            ]
            stage.say(self.tr("In the blast: {names}").format(names=listed or "—"), offers, near)
            mark_area(self._blast_marks, stage, area)
            keep_bubble_off(stage, area)

    def _attack(self, attack: Declare, near: QPoint) -> None:
        self._chosen = None
        self._stage.commands.attempt(attack, near)

    def _offer_own(self, figure: Figure, near: QPoint, helper: str | None) -> None:
        """`helper` has the turn or was tapped last, and may do something for this one."""
        stage, self._chosen = self._stage, figure.id
        can = stage.seat.abilities(figure.id)
        choices = [
            (self.tr("Dismount"), can.can_dismount, Dismount),
            (self.tr("Let go"), can.can_let_go, Release),
        ]
        offers = [
            Offer(text, partial(stage.commands.attempt, command(figure.id), near))
            for text, applies, command in choices
            if applies
        ]
        if can.can_use_torch:
            switch = partial(stage.commands.attempt, torch(figure.id, not figure.light), near)
            offers.append(Offer(stage.wording.light.torch(figure.light is not None), switch))
        if can.can_take_stairs:
            climb = partial(stage.commands.attempt, taking_stairs(stage.seat, figure.id), near)
            offers.append(Offer(stage.wording.places.take_stairs(), climb))
        known = stage.knowledge
        offers += [
            Offer(
                stage.wording.terms.lift(lift, height),
                partial(stage.commands.attempt, SetHeight(figure.id, height), near),
            )
            for lift, height in can.lifts.items()
        ]
        if helper and helper != figure.id:
            name = known.figures[helper].name
            offers += [
                each._replace(text=f"{name}: {each.text}") for each in self._actions(helper, figure.id, near)
            ]
        if not figure.down and (figure.id in known.acting or not (known.fight and known.rationed)):
            offers += self._actions(figure.id, figure.id, near)
            if figure.id in known.acting:
                offers.append(
                    Offer(
                        stage.wording.actions.spend(),
                        partial(stage.commands.attempt, SpendAction(figure.id), near),
                    )
                )
        if stage.seat.offers_take_back(stage.knowledge):
            offers.append(Offer(self.tr("Take the move back"), partial(self._take_back, near)))
        if stage.seat.actor == "host":
            offers.append(Offer(self.tr("Damage or heal…"), partial(self._ask_damage, figure, near)))
        words = (
            figure.name
            if figure.health is None
            else self.tr("{name}: health {health} of {most}").format(
                name=figure.name, health=figure.health, most=figure.max_health
            )
        )
        supplies = stage.wording.actions.resources(known.rules, figure)
        stage.say(f"{words}\n{supplies}".strip(), offers, near, by_click=True)

    def _take_back(self, near: QPoint) -> None:
        with self._stage.commands.explaining(near):
            self._stage.seat.take_back()

    def _ask_damage(self, figure: Figure, near: QPoint) -> None:
        question = self.tr("{name}: 3 takes 3 health, and +3 heals 3.").format(name=figure.name)
        self._stage.commands.ask(question, near, lambda typed: self._health.change([figure.id], typed, near))
