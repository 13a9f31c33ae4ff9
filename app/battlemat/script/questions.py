"""The requests that only ask."""

from typing import Annotated, Literal

import msgspec

from battlemat.script.desk_work import Answer
from battlemat_core.formulas.chances import spread_of
from battlemat_core.game import Game
from battlemat_core.geometry import WorldPoint
from battlemat_core.model.aim import Aim
from battlemat_core.model.values import Id, Record, in_language
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.odds import odds_of_all
from battlemat_core.rules.pools import free_formula
from battlemat_core.rules.sheets import max_health
from battlemat_core.seat import Seat
from battlemat_core.timeline import Timeline

MAX_FIGHTS = 10_000


class Ask(Record, frozen=True, tag_field="ask"):
    pass


class State(Ask, frozen=True, tag="state"):
    viewer: Literal["gm", "players"] = msgspec.field(default="gm", name="as")

    def answer(self, game: Game) -> Answer:
        known = Seat(game, self.viewer, game.current).knowledge
        listed = (
            "name", "side", "level", "height", "size", "health", "max_health", "vigour", "penalties", "down",
            "rides", "holds", "conditions", "initiative", "temporary", "resources",
        ) + (("hidden",) if self.viewer == "gm" else ())  # fmt: skip
        return {
            "board": known.board_kind,
            "round": known.fight.round if known.fight else None,
            "turn": known.turn,
            "order": known.fight.order if known.fight else (),
            "question": known.question,
            "areas": {
                key: {"action": each.action, "owner": each.owner, "rounds": each.rounds}
                for key, each in known.areas.items()
            },
            "creatures": {
                id: {key: getattr(each, key) for key in listed} | {"at": each.place and each.place[1]}
                for id, each in sorted(known.figures.items())
            },
        }


class Battles(Ask, frozen=True, tag="battles"):
    def answer(self, game: Game) -> Answer:
        battles = [{"id": each.id, "name": each.gms_name} for each in game.campaign.battles_in_order()]
        return {"current": game.current, "battles": battles}


class Bestiary(Ask, frozen=True, tag="bestiary"):
    def answer(self, game: Game) -> Answer:
        rules = game.campaign.ruleset
        return {
            "species": {
                key: {
                    "name": in_language(each.name, "en"),
                    "size": each.sheet.size,
                    "armour": each.sheet.armour,
                    "max_health": max_health(rules, each.sheet),
                }
                for key, each in game.campaign.bestiary.items()
            }
        }


class Moments(Ask, frozen=True, tag="moments"):
    through: int | None = None

    def answer(self, game: Game) -> Answer:
        timeline = Timeline(game, game.current, self.through)
        moments = [
            {
                "id": each.step,
                "round": each.round or None,
                "turn": each.turn or None,
                "name": timeline.names.get(each.step),
            }
            for each in timeline.moments
        ]
        return {
            "now": None if timeline.present is None else timeline.moments[timeline.present].step,
            "moments": moments,
            "set_aside": [line.first.id for line in timeline.lines_set_aside()],
        }


class Distance(Ask, frozen=True, tag="distance"):
    id: Id
    target: Id

    def answer(self, game: Game) -> Answer:
        field = Battlefield(game.campaign, game.current, game.level)
        field.require(self.id, self.target)
        if field.are_apart(self.id, self.target):
            raise Refusal("no_line", "level")
        return {"distance": field.distance(self.id, self.target)}


class Odds(Aim, frozen=True, tag_field="ask", tag="odds"):
    def answer(self, game: Game) -> Answer:
        attack = Seat(game, "gm").assess(self)
        if attack.obstacle:
            raise attack.obstacle
        odds = odds_of_all(game.campaign.ruleset, [attack], self.defence)
        return {
            "attack_dice": attack.attack.dice,
            "defence_dice": attack.defence_pool.dice,
            "defence": attack.defence,
            "hit": odds.hit,
            "drop": odds.drop,
            "damage": odds.damage,
        } | ({} if odds.is_exact else {"about": True})


class Mean(Ask, frozen=True, tag="formula"):
    formula: str
    id: Id | None = None

    def answer(self, game: Game) -> Answer:
        formula = free_formula(Battlefield(game.campaign, game.current, game.level), self.id, self.formula)
        spread = spread_of(formula, game.campaign.ruleset.die)
        return {"mean": spread.mean} | ({} if spread.is_exact else {"about": True})


class Line(Ask, frozen=True, tag="line"):
    start: WorldPoint = msgspec.field(name="from")
    to: WorldPoint

    def answer(self, game: Game) -> Answer:
        field = Battlefield(game.campaign, game.current, game.level)
        walls = field.walls.above(max(map(field.ground_height, (self.start, self.to))))
        return {"clear": not walls.hide(self.start, self.to)}


class LightAt(Ask, frozen=True, tag="light"):
    at: WorldPoint

    def answer(self, game: Game) -> Answer:
        sight = Battlefield(game.campaign, game.current).sight
        return {"light": sight.light_at(game.level, self.at, for_players=False)}


class Levels(Ask, frozen=True, tag="levels"):
    viewer: Literal["gm", "players"] = msgspec.field(default="gm", name="as")

    def answer(self, game: Game) -> Answer:
        known = Seat(game, self.viewer, game.current).knowledge
        return {
            "at_hand": known.level,
            "levels": [{"id": id, "name": each.name} for id, each in known.levels.items()],
        }


class Sight(Ask, frozen=True, tag="sight"):
    start: WorldPoint = msgspec.field(name="from")

    def answer(self, game: Game) -> Answer:
        field = Battlefield(game.campaign, game.current, game.level)
        view = field.walls.above(field.ground_height(self.start)).view(self.start)
        return {"area": view.area if view.enclosed else None}


class Map(Ask, frozen=True, tag="map"):
    def answer(self, game: Game) -> Answer:
        background = Battlefield(game.campaign, game.current, game.level).level.background
        if background is None:
            raise Refusal("not_now", "no_picture")
        width, height = background.metres
        return {"width": width, "height": height, "cell_px": background.pixels[0] / width * background.cell}


class ListWalls(Ask, frozen=True, tag="walls"):
    def answer(self, game: Game) -> Answer:
        walls, listed = Seat(game, "gm").knowledge.walls, ("kind", "points", "open", "locked", "health")
        return {
            "walls": [{"id": id} | {key: getattr(walls[id], key) for key in listed} for id in sorted(walls)]
        }


class ListObjects(Ask, frozen=True, tag="objects"):
    viewer: Literal["gm", "players"] = msgspec.field(default="gm", name="as")

    def answer(self, game: Game) -> Answer:
        objects = Seat(game, self.viewer, game.current).knowledge.objects
        listed = (
            "kind",
            "prop",
            "at",
            "size",
            "turn",
            "hidden",
            "hindrance",
            "health",
            "hitched",
            "text",
            "sprung",
        )
        return {"objects": {id: {key: getattr(objects[id], key) for key in listed} for id in sorted(objects)}}


class Rehearse(Ask, frozen=True, tag="rehearse"):
    fights: Annotated[int, msgspec.Meta(ge=1, le=MAX_FIGHTS)] = 100

    def answer(self, game: Game) -> Answer:
        from battlemat_core.rehearsal.setting import fighters_of, omissions_of, setting_of
        from battlemat_core.rehearsal.tally import Tally, outcomes_of

        field = Battlefield(game.campaign, game.current)
        tally = Tally(
            outcomes_of(setting_of(game.campaign, game.current), game.spare_seed(), range(self.fights))
        )
        party = sorted(fighters_of(field, "party", with_fallen=True))
        return {
            "wins": tally.wins,
            "error": tally.error,
            "rounds": tally.rounds,
            "down": {id: 1.0 if field.is_down(id) else tally.down(id) for id in party},
            "unfinished": tally.unfinished,
            "omitted": omissions_of(game.campaign, game.current),
        }


Question = (
    Rehearse
    | LightAt
    | Levels
    | ListWalls
    | ListObjects
    | State
    | Battles
    | Bestiary
    | Moments
    | Distance
    | Odds
    | Mean
    | Line
    | Sight
    | Map
)
