"""What every phone is told alike, listed field by field from the players' knowledge."""

import hashlib
from collections.abc import Iterable
from typing import Any

from battlemat.phones.sprites import Sprites
from battlemat.wording import Wording
from battlemat_core.geometry import Point
from battlemat_core.knowledge.figures import Figure
from battlemat_core.seat import Seat

Data = dict[str, Any]


class PhoneView:
    """The shown battle, and the names that its parts go by on a phone."""

    def __init__(self, seat: Seat, secret: str) -> None:
        known = seat.knowledge
        self.known, self._salt = known, secret
        self.next_up, self.is_last_turn = seat.next_up()
        # A script chooses its own ids, and "traitor" may be a villager to the players.
        self.handles = {id: self.stamp(id) for id in known.figures}
        self.ids = {handle: id for id, handle in self.handles.items()}
        self.scene = self.stamp(known.battle, known.level, known.quarters)
        self.moment = self.stamp(known.battle, known.fight and known.fight.round, known.turn)

    def stamp(self, *facts: object) -> str:
        return hashlib.sha256(repr((self._salt, facts)).encode()).hexdigest()[:12]

    @property
    def has_map(self) -> bool:
        known = self.known
        return not known.miniatures and (known.has_map or any(each.place for each in known.figures.values()))


def rounded(points: Iterable[Point]) -> list[Point]:
    return [(round(x, 3), round(y, 3)) for x, y in points]


def table_data(view: PhoneView, sprites: Sprites, words: Wording) -> Data:
    known = view.known
    order = [figure for row in known.lineup() for figure in row]
    listed = {figure.id for figure in order}
    rest = [figure for figure in known.figures.values() if figure.id not in listed]
    rest.sort(key=lambda figure: (figure.side != "party", figure.name, figure.id))
    groups: dict[object, list[Figure]] = {}
    for figure in (*order, *rest):
        if figure.group and figure.side != "party":
            groups.setdefault((figure.group, figure.id in listed), []).append(figure)
    return {
        "scene": view.scene,
        "moment": view.moment,
        "map": view.has_map,
        "round": words.terms.round(known.fight.round) if known.fight else "",
        "level": words.places.level_shown(known),
        "figures": [_figure(view, sprites, figure, words) for figure in (*order, *rest)],
        "groups": [
            {"name": words.terms.row(members), "members": [view.handles[each.id] for each in members]}
            for members in groups.values()
            if len(members) > 1
        ],
    }


def _figure(view: PhoneView, sprites: Sprites, figure: Figure, words: Wording) -> Data:
    known, terms = view.known, words.terms
    marks = [terms.penalties(figure.penalties)] if figure.penalties else []
    marks += [terms.condition(known.rules, key, rounds) for key, rounds in figure.conditions.items()]
    marks += [words.phone.height(terms.metres(figure.height), figure.aloft)] if figure.height else []
    marks += filter(None, [words.places.level_of(figure, known)])
    data: Data = {
        "id": view.handles[figure.id],
        "name": figure.name,
        "side": figure.side,
        "face": sprites.faces[figure.id].name,
        "vigour": round(figure.vigour, 3),
        "down": figure.down,
        "acting": known.is_to_act(figure.id),
        "next": figure.id in view.next_up,
        "marks": marks,
        "rides": view.handles.get(figure.rides or ""),
        "holds": [view.handles[id] for id in figure.holds],
    }
    if figure.id in sprites.tokens:
        disc, sprite = sprites.tokens[figure.id]
        data["token"] = {
            "at": rounded([disc.centre])[0],
            "radius": round(disc.radius, 3),
            "height": round(disc.height, 4),
            "sprite": sprite.name,
            "span": sprite.span,
            "badge": figure.height > 0,
        }
    return data
