"""A creature as one viewer knows it."""

import math

from battlemat_core.geometry import Point
from battlemat_core.model.actor import Actor
from battlemat_core.model.creature import Crop, Sheet, Side
from battlemat_core.model.light import Light
from battlemat_core.model.values import Record
from battlemat_core.rules import sheets
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.costs import resources_left
from battlemat_core.rules.token_index import is_invisible

HEALTH_STEPS = 4


class Figure(Record, frozen=True):
    id: str
    name: str
    stem: str  # the name without its number
    number: int | None
    side: Side
    icon: str | None
    portrait: str | None
    size: int
    width: int  # its own, on horseback too
    at: Point | None  # on the level that is looked at
    hidden: bool
    down: bool
    vigour: float  # the share of its health that is left: exact, or in rough steps
    penalties: int
    rides: str | None
    holds: tuple[str, ...]
    conditions: dict[str, int | None]  # with the rounds that each has left
    initiative: int | None
    group: str | None
    # Only for those whose sheet the viewer may read.
    health: int | None
    max_health: int | None
    sheet: Sheet | None
    # Only for the GM.
    notes: str = ""
    unseen: bool = False  # hidden, or under fog
    bystander: bool = False
    ambushing: bool = False
    # For those whose sheet the viewer may read.
    temporary: int = 0
    resources: dict[str, int] | None = None  # what is left of each
    player: str | None = None  # the hero whose player has been given it
    # For all who see it.
    place: tuple[str, Point] | None = None  # its level and its position, wherever it is on the map
    height: float = 0
    aloft: bool = False
    light: Light | None = None
    invisible: bool = False
    crop: Crop | None = None
    stands_free: bool = False
    turn: float = 0

    @property
    def level(self) -> str | None:
        return self.place[0] if self.place else None


def may_read_sheet(field: Battlefield, viewer: Actor, id: str) -> bool:
    return viewer == "gm" or field.is_played(id)


def figure_of(field: Battlefield, viewer: Actor, id: str) -> Figure:
    creature, token = field.creatures[id], field.tokens[id]
    sheet = creature.sheet
    is_open = may_read_sheet(field, viewer, id)
    most = sheets.max_health(field.rules, sheet)
    vigour = creature.health / most
    return Figure(
        id=id,
        name=field.name(id),
        stem=creature.name,
        number=token.number,
        side=creature.side,
        icon=sheet.icon,
        portrait=sheet.portrait,
        size=sheet.size,
        width=field.rules.size_row(sheet.size).width,
        at=token.at if token.level == field.level_id else None,
        hidden=token.hidden,
        down=creature.health == 0,
        vigour=vigour if is_open else math.ceil(vigour * HEALTH_STEPS) / HEALTH_STEPS,
        penalties=token.penalties,
        rides=token.rides if token.rides and field.is_known_to(viewer, token.rides) else None,
        holds=tuple(held for held in token.holds if field.is_known_to(viewer, held)),
        initiative=token.initiative.successes if token.initiative else None,
        conditions={key: each.rounds for key, each in token.conditions.items()},
        group=token.group,
        health=creature.health if is_open else None,
        max_health=most if is_open else None,
        sheet=sheet if is_open else None,
        notes=creature.notes if viewer == "gm" else "",
        unseen=not field.is_in_sight(id),
        bystander=token.bystander and viewer == "gm",
        ambushing=token.ambushing and viewer == "gm",
        temporary=creature.temporary if is_open else 0,
        resources=resources_left(creature) if is_open else None,
        player=creature.player if creature.player and field.is_known_to(viewer, creature.player) else None,
        place=(token.level, token.at) if token.at else None,
        height=token.height,
        aloft=token.aloft,
        crop=sheet.crop,
        stands_free=sheet.stands_free,
        turn=token.turn,
        light=token.light,
        invisible=is_invisible(field.rules, token),
    )
