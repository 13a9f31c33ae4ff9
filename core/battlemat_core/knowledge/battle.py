"""A battle as one viewer knows it. It is built by listing what may be known, never by deleting secrets."""

import math

from battlemat_core.boards import Board, BoardKind, board_of
from battlemat_core.geometry import Point
from battlemat_core.model.battle import Fight
from battlemat_core.model.creature import Sheet, Side
from battlemat_core.model.drawing import Background, Drawing
from battlemat_core.model.events import Actor
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import Record
from battlemat_core.rules import sheets
from battlemat_core.rules.field import Field
from battlemat_core.rules.walk import metres_left

HEALTH_STEPS = 4


class Figure(Record, frozen=True):
    id: str
    name: str
    number: int | None
    side: Side
    icon: str | None
    size: int
    width: int  # its own, on horseback too
    at: Point | None
    hidden: bool
    down: bool
    vigour: float  # the share of its health that is left: exact, or in rough steps
    penalties: int
    rides: str | None
    holds: tuple[str, ...]
    initiative: int | None
    # Only for those whose sheet the viewer may read.
    health: int | None
    max_health: int | None
    sheet: Sheet | None


class Allowance(Record, frozen=True):
    """What is left of the turn under way."""

    metres: float | None  # None where they are not counted
    actions: int


class Knowledge(Record, frozen=True):
    viewer: Actor
    rules: Ruleset
    battle: str
    name: str
    number: int
    board_kind: BoardKind
    background: Background | None
    drawings: dict[str, Drawing]
    figures: dict[str, Figure]
    fight: Fight | None
    allowance: Allowance | None

    @property
    def board(self) -> Board:
        return board_of(self.board_kind, self.rules.distances.diagonal)

    @property
    def turn(self) -> str | None:
        return self.fight.turn if self.fight else None

    def riders(self) -> dict[str, Figure]:
        """By the id of the mount."""
        return {figure.rides: figure for figure in self.figures.values() if figure.rides}

    def lineup(self) -> list[Figure]:
        """Those who take turns, in order: a ridden mount has none."""
        ridden = self.riders()
        order = self.fight.order if self.fight else ()
        return [self.figures[id] for id in order if id not in ridden or id == self.turn]


def knowledge_of(field: Field, viewer: Actor) -> Knowledge:
    battle = field.battle
    figures = {id: _figure(field, viewer, id) for id in field.tokens if field.is_known_to(viewer, id)}
    fight, allowance = battle.fight, None
    if fight:
        order = tuple(id for id in fight.order if id in figures)
        fight = Fight(order, fight.round, fight.turn if fight.turn in figures else None)
        if fight.turn and figures[fight.turn].sheet and field.is_rationed:
            allowance = _allowance(field, fight.turn)
    return Knowledge(
        viewer, field.rules, battle.id, battle.name, battle.number, battle.board, battle.background,
        battle.drawings, figures, fight, allowance,
    )  # fmt: skip


def _allowance(field: Field, id: str) -> Allowance:
    token = field.tokens[id]
    metres = metres_left(field, id) if field.board.measures and token.at else None
    return Allowance(metres, max(0, field.rules.turn.actions - token.actions))


def _figure(field: Field, viewer: Actor, id: str) -> Figure:
    creature, token = field.creatures[id], field.tokens[id]
    sheet = creature.sheet
    is_open = viewer == "gm" or creature.side == "party"
    most = sheets.max_health(field.rules, sheet)
    vigour = creature.health / most
    return Figure(
        id=id,
        name=field.name(id),
        number=token.number,
        side=creature.side,
        icon=sheet.icon,
        size=sheet.size,
        width=field.rules.size_row(sheet.size).width,
        at=token.at,
        hidden=token.hidden,
        down=creature.health == 0,
        vigour=vigour if is_open else math.ceil(vigour * HEALTH_STEPS) / HEALTH_STEPS,
        penalties=token.penalties,
        rides=token.rides if token.rides and field.is_known_to(viewer, token.rides) else None,
        holds=tuple(held for held in token.holds if field.is_known_to(viewer, held)),
        initiative=token.initiative.successes if token.initiative else None,
        health=creature.health if is_open else None,
        max_health=most if is_open else None,
        sheet=sheet if is_open else None,
    )
