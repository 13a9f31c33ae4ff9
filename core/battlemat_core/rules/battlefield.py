"""One battle with its creatures and its ruleset: everything that a rule may look at."""

import copy
import math
from collections.abc import Mapping
from itertools import groupby, takewhile

from battlemat_core.boards import Board, board_of
from battlemat_core.geometry import HAIR, Point
from battlemat_core.model.actor import Actor
from battlemat_core.model.battle import Battle, Token
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.creature import Creature, Sheet
from battlemat_core.model.events import Mention
from battlemat_core.model.level import FIRST_LEVEL, Level
from battlemat_core.model.ruleset import Condition, Ruleset
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.heights import relief_of
from battlemat_core.rules.objects import obstacles_of
from battlemat_core.rules.party_sight import PartySight
from battlemat_core.rules.sight import Fog
from battlemat_core.rules.token_index import TokenIndex, is_invisible, token_index_of
from battlemat_core.rules.walls import Walls, walls_of

FEW = 40  # tokens


class Battlefield:
    """Its `level`, `walls` and `fog` are those of one level. Its creatures are those of all."""

    def __init__(self, campaign: Campaign, battle: str, level: str | None = None) -> None:
        if battle not in campaign.battles:
            raise Refusal("unknown", "battle")
        self.rules: Ruleset = campaign.ruleset
        self.creatures: Mapping[str, Creature] = campaign.creatures
        self.own_dice = campaign.own_dice
        self.battle: Battle = campaign.battles[battle]
        self.level_id = level if level and level in self.battle.levels else FIRST_LEVEL
        self._seen: PartySight | None = None
        self._token_index: TokenIndex | None = None
        self._walls: tuple[Level, Ruleset, Walls] | None = None

    @property
    def board(self) -> Board:
        return board_of(self.battle.board, self.rules.distances.diagonal)

    @property
    def level(self) -> Level:
        return self.battle.levels[self.level_id]

    def on(self, level: str) -> "Battlefield":
        """The same as it stands now, looking at another level."""
        if level == self.level_id:
            return self
        other = copy.copy(self)
        other.level_id, other._seen, other._token_index = level, self.sight, self.token_index
        return other

    def around(self, id: str) -> "Battlefield":
        """Looking at a creature's level."""
        token = self.battle.tokens[id]
        return self.on(token.level) if token.at else self

    def is_here(self, id: str) -> bool:
        return self.tokens[id].at is not None and self.tokens[id].level == self.level_id

    def are_apart(self, id: str, other: str) -> bool:
        """On two levels."""
        ours, theirs = self.tokens[id], self.tokens[other]
        return bool(ours.at and theirs.at) and ours.level != theirs.level

    def levels_known_to(self, actor: Actor) -> list[str]:
        """From the lowest up."""
        levels = self.battle.levels_in_order()
        if actor == "gm" or len(levels) == 1:
            return levels
        return [id for id in levels if self.battle.levels[id].visited or id in self.sight.watched]

    def level_in_play(self, actor: Actor) -> str:
        """That of whoever has the turn, if the actor sees it, or else one with a hero on it."""
        if len(self.battle.levels) == 1:
            return FIRST_LEVEL
        acting = (id for id in self.acting() if self.tokens[id].at and self.is_known_to(actor, id))
        levels = (
            *(self.tokens[id].level for id in acting),
            *sorted(self.sight.watched, key=self._storeys_away),
        )
        return next(each for each in levels if each in self.levels_known_to(actor))

    def _storeys_away(self, level: str) -> tuple[int, str]:
        return abs(self.battle.levels[level].number), level

    def as_shown_to(self, actor: Actor) -> "Battlefield":
        """Never looking at a level that is secret from the actor."""
        return self if self.level_id in self.levels_known_to(actor) else self.on(self.level_in_play(actor))

    def ground_height(self, at: Point) -> float:
        return relief_of(self.level.heights).at(at)

    @property
    def tokens(self) -> Mapping[str, Token]:
        return self.battle.tokens

    def require(self, *ids: str) -> None:
        for id in ids:
            if id not in self.tokens:
                raise Refusal("unknown", "creature", id=id)

    def sheet(self, id: str) -> Sheet:
        return self.creatures[id].sheet

    def name(self, id: str) -> str:
        name, number = self.creatures[id].name, self.tokens[id].number
        return name if number is None else f"{name} {number}"

    def mention(self, id: str) -> Mention:
        return Mention(id, self.name(id), self.creatures[id].side, self.is_in_sight(id))

    def is_down(self, id: str) -> bool:
        return self.creatures[id].health == 0

    def is_in_sight(self, id: str) -> bool:
        """Whether the players can see it. Every secret about a creature hangs on this answer."""
        token = self.tokens[id]
        if token.hidden or (token.conditions and is_invisible(self.rules, token) and not self.is_played(id)):
            return False
        return self.is_in_plain_view or self.is_played(id) or id not in self.sight.unseen

    @property
    def is_in_plain_view(self) -> bool:
        """It has one level, and no fog."""
        return len(self.battle.levels) == 1 and self.level.fog == "none"

    @property
    def walls(self) -> Walls:
        """With the outlines of props and the edges of raised ground."""
        level, last = self.battle.levels[self.level_id], self._walls
        if last is None or last[0] is not level or last[1] is not self.rules:
            self._walls = last = level, self.rules, obstacles_of(level, self.rules.distances.climb)
        return last[2]

    @property
    def built_walls(self) -> Walls:
        return walls_of(self.level.walls)

    @property
    def fog(self) -> Fog | None:
        return None if self.level.fog == "none" else self.sight.fog(self.level_id)

    @property
    def under_fog(self) -> frozenset[str]:
        """Those whom players do not see, though they are not hidden."""
        unseen, invisible = (
            frozenset() if self.is_in_plain_view else self.sight.unseen,
            self.token_index.invisible,
        )
        return unseen | invisible if invisible else unseen

    @property
    def token_index(self) -> TokenIndex:
        self._token_index = self._token_index or token_index_of(self.rules, self.tokens, self.creatures)
        return self._token_index

    @property
    def sight(self) -> PartySight:
        self._seen = self._seen or PartySight(self.battle, self.board, self.token_index)
        return self._seen

    def fogged_otherwise(self, other: "Battlefield") -> frozenset[str]:
        """Those who are under the fog in only one of the two."""
        return frozenset() if self.under_fog is other.under_fog else self.under_fog ^ other.under_fog

    def unknown_to(self, actor: Actor) -> frozenset[str]:
        if actor == "gm":
            return frozenset()
        return self.under_fog | self.token_index.hidden if self.token_index.hidden else self.under_fog

    def is_known_to(self, actor: Actor, id: str) -> bool:
        return id in self.tokens and (actor == "gm" or self.is_in_sight(id))

    def rider_of(self, id: str) -> str | None:
        # Bringing the index up to date costs more than looking through a few.
        riders = self.tokens if len(self.tokens) <= FEW else self.token_index.riders
        tokens = self.tokens
        for other in riders:
            if tokens[other].rides == id:
                return other
        return None

    def carrier(self, id: str) -> str:
        """Whose feet are on the ground: its mount's, or its own."""
        return self.tokens[id].rides or id

    def pair(self, id: str) -> tuple[str, ...]:
        """(mount, rider) if it rides or is ridden, else just itself. A pair moves in the last one's turn."""
        carrier = self.carrier(id)
        rider = id if carrier != id else self.rider_of(id)
        return (carrier, rider) if rider else (carrier,)

    def width(self, id: str) -> int:
        """Of its footprint, which for a rider is the mount's."""
        return sheets.width(self.rules, self.creatures[self.battle.tokens[id].rides or id].sheet)

    def position(self, id: str) -> Point:
        at = self.tokens[id].at
        if at is None:
            raise Refusal("not_now", "no_token", name=self.name(id))
        return at

    def distance(self, id: str, other: str) -> float:
        return self.distance_to(id, self.position(other), self.width(other), self.tokens[other].height)

    def distance_to(self, id: str, at: Point, width: int, height: float) -> float:
        span = self.board.span(self.position(id), self.width(id), at, width)
        return self.board.rounded(math.hypot(span, height - self.tokens[id].height))

    def walls_between(self, id: str, height: float) -> Walls:
        """Those that count between a creature and something of this height on its level."""
        return self.around(id).walls.above(max(self.tokens[id].height, height))

    def is_taped(self, id: str, other: str | None, is_read: bool = False) -> bool:
        """Whether a real tape, and not their tokens, says how far apart they are. One may have been read."""
        if other is None or not self.battle.hero_miniatures:
            return other is not None and self.battle.miniatures
        return any(self.is_played(each) and (is_read or self.tokens[each].at is None) for each in (id, other))

    def is_within(self, distance: float, reach: float) -> bool:
        slack = self.rules.distances.tape_slack if self.board.uses_tape else 0
        return not self.board.measures or distance <= reach + slack + HAIR

    def is_in_a_hold(self, id: str) -> bool:
        tokens = self.tokens
        holders = (
            tokens.values() if len(tokens) <= FEW else [tokens[each] for each in self.token_index.holders]
        )
        return bool(tokens[id].holds or [each for each in holders if id in each.holds])

    @property
    def is_rationed(self) -> bool:
        """Whether turns, metres and actions are counted."""
        return self.battle.fight is not None and not self.battle.unrationed

    def rolls_own_dice(self, id: str) -> bool:
        side = "party" if self.is_played(id) else self.creatures[id].side
        return side in self.own_dice and not self.is_down(id)

    def is_played(self, id: str) -> bool:
        return self.creatures[id].is_played

    def is_out(self, id: str) -> bool:
        """It has fled or surrendered, or the like."""
        return bool(self.tokens[id].conditions) and any(each.out for each in self.conditions(id).values())

    def conditions(self, id: str) -> dict[str, Condition]:
        own = self.tokens[id].conditions
        return {key: each for key, each in self.rules.conditions.items() if key in own} if own else {}

    def speed(self, id: str) -> float:
        factor = (
            math.prod(each.speed for each in self.conditions(id).values())
            if self.tokens[id].conditions
            else 1
        )
        return self.board.rounded(sheets.speed(self.rules, self.sheet(id)) * factor)

    def group_of(self, id: str) -> list[str]:
        """It and its mates, whether or not they are in the order."""
        key = self.tokens[id].group
        mates = [other for other, token in self.tokens.items() if token.group == key] if key else [id]
        return sorted(mates, key=lambda mate: (self.tokens[mate].number or 0, mate))

    def rows(self) -> list[list[str]]:
        """The turn order, with each group as one row."""
        order = self.battle.fight.order if self.battle.fight else ()
        if not [id for id in order if self.battle.tokens[id].group]:
            return [[id] for id in order]
        return [list(row) for _, row in groupby(order, lambda id: self.tokens[id].group or (id,))]

    def acting(self) -> list[str]:
        """The row whose turn it is."""
        turn = self.battle.fight.turn if self.battle.fight else None
        if turn is None or self.tokens[turn].group is None:
            return [turn] if turn else []
        order, group = self.battle.fight.order if self.battle.fight else (), self.tokens[turn].group
        place = order.index(turn)
        ahead, behind = (
            list(takewhile(lambda id: self.tokens[id].group == group, side))
            for side in (reversed(order[:place]), order[place:])
        )
        return ahead[::-1] + behind

    def still_acting(self) -> list[str]:
        """Without the members of a group who have ended their part of its turn."""
        finished = self.battle.fight.finished if self.battle.fight else ()
        return [id for id in self.acting() if id not in finished]

    def unless_standing(self, id: str) -> list[Refusal]:
        return [Refusal("down", name=self.name(id))] if self.is_down(id) else []

    def is_turn_of(self, id: str) -> bool:
        fight = self.battle.fight
        if fight is None or self.battle.unrationed:
            return True
        return id not in fight.finished and (id == fight.turn or id in self.acting())

    def may_move_now(self, id: str) -> bool:
        """A mount whose rider is outside the order, or got on just now, carries it in its own turn."""
        return any(map(self.is_turn_of, self.pair(id)))

    def unless_its_turn(self, id: str) -> list[Refusal]:
        return [] if self.is_turn_of(id) else [Refusal("not_your_turn", name=self.name(id))]

    def unless_free(self, *ids: str) -> list[Refusal]:
        held = filter(self.is_in_a_hold, ids)
        return [Refusal("held", "holder" if self.tokens[id].holds else "", name=self.name(id)) for id in held]
