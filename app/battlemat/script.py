"""`battlemat script`: JSON Lines requests in, one JSON reply a line out."""

from collections.abc import Iterator
from typing import IO, Annotated, Any, Literal

import msgspec

from battlemat.wording import Wording
from battlemat_core.commands import AnyCommand
from battlemat_core.commands.attack import Amendment
from battlemat_core.commands.draft import Do
from battlemat_core.formulas.chances import spread_of
from battlemat_core.game import Game
from battlemat_core.geometry import WorldPoint
from battlemat_core.importers.rulesets import from_table
from battlemat_core.model.aim import Aim
from battlemat_core.model.values import MAX_NAME, Id, Record, in_language
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.odds import odds_of_all
from battlemat_core.rules.pools import free_formula
from battlemat_core.rules.sheets import max_health
from battlemat_core.seat import Seat
from battlemat_core.timeline import Timeline

MEGABYTE = 2**20
Answer = dict[str, Any]


class Undo(Do, frozen=True, tag="undo"):
    def answer(self, game: Game) -> Answer:
        game.undo()
        return {}


class Redo(Do, frozen=True, tag="redo"):
    def answer(self, game: Game) -> Answer:
        game.redo()
        return {}


class Amend(Do, frozen=True, tag="amend"):
    rolls: Amendment

    def answer(self, game: Game) -> Answer:
        return game.amend(self.rolls)


class SwitchBattle(Do, frozen=True, tag="switch_battle"):
    battle: Id

    def answer(self, game: Game) -> Answer:
        game.switch_to(self.battle)
        return {}


class SwitchLevel(Do, frozen=True, tag="switch_level"):
    level: Id

    def answer(self, game: Game) -> Answer:
        game.switch_level(self.level)
        return {}


class GoTo(Do, frozen=True, tag="go_to"):
    moment: Annotated[int, msgspec.Meta(ge=0, lt=2**62)]

    def answer(self, game: Game) -> Answer:
        game.go_to(self.moment)
        return {}


class NameMoment(Do, frozen=True, tag="name_moment"):
    name: Annotated[str, msgspec.Meta(max_length=MAX_NAME)]

    def answer(self, game: Game) -> Answer:
        timeline = Timeline(game, game.current)
        game.name_moment(step := timeline.moments[timeline.present or 0].step, self.name)
        return {"moment": step}


class BeginPlay(Do, frozen=True, tag="begin_play"):
    def answer(self, game: Game) -> Answer:
        timeline = Timeline(game, game.current)
        timeline.begin_play(timeline.present or 0)
        return {}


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


Question = (
    LightAt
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
DeskWork = Undo | Redo | Amend | SwitchBattle | SwitchLevel | GoTo | NameMoment | BeginPlay
DECODERS = {"do": msgspec.json.Decoder(AnyCommand | DeskWork), "ask": msgspec.json.Decoder(Question)}


def _decode(line: bytes) -> AnyCommand | DeskWork | Question:
    if len(line.rstrip(b"\r\n")) > MEGABYTE:
        raise Refusal("bad_request", "long_line", limit=1)
    try:
        text = line.decode("utf-8-sig")
        request = msgspec.json.decode(text)
        verbs = request.keys() & DECODERS.keys() if isinstance(request, dict) else set()
        if len(verbs) != 1:
            raise Refusal("bad_request", "no_verb")
        rules = request.get("rules")
        if request.get("do") == "set_rules" and isinstance(rules, dict) and "based_on" in rules:
            text = msgspec.json.encode(request | {"rules": from_table(rules)}).decode()
        decoded: AnyCommand | DeskWork | Question = DECODERS[verbs.pop()].decode(text)
    except UnicodeError:
        raise Refusal("bad_request", "not_text") from None
    except (msgspec.MsgspecError, RecursionError) as error:
        raise Refusal("bad_request", problem=str(error)) from None
    return decoded


def reply_to(game: Game, wording: Wording, line: bytes) -> Answer:
    try:
        request = _decode(line)
        answer = request.answer(game) if isinstance(request, DeskWork | Question) else game.submit(request)
    except Refusal as refusal:
        return {"ok": False, "reason": refusal.reason, "message": wording.refusals.message(refusal)}
    return {"ok": True, **answer}


def _lines(source: IO[bytes]) -> Iterator[bytes]:
    """Of a line that is too long, only enough is kept to tell that it is."""
    while line := source.readline(MEGABYTE + 3):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(MEGABYTE)
        if line.removeprefix(b"\xef\xbb\xbf").strip() or len(line) > MEGABYTE:
            yield line


def run(game: Game, wording: Wording, source: IO[bytes], sink: IO[bytes]) -> None:
    wording.measure_by(game)
    for line in _lines(source):
        sink.write(msgspec.json.encode(reply_to(game, wording, line)) + b"\n")
        sink.flush()
