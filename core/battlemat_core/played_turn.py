"""The turn at hand, planned by the tactician and played by ordinary commands."""

import math
from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from battlemat_core.commands import AnyCommand
from battlemat_core.commands.actions import Use
from battlemat_core.commands.declare import Declare
from battlemat_core.commands.fight import EndTurn
from battlemat_core.game import Game
from battlemat_core.model.aim import Aim
from battlemat_core.model.battle import Token
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.events import Event
from battlemat_core.model.events.actions import Used
from battlemat_core.model.events.attacks import Attacked, BlastSetOff
from battlemat_core.model.events.creatures import ConditionEnded, Moved
from battlemat_core.model.events.turns import FightStarted, TurnBegan, TurnPlayed
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.tactics.fighter import is_routed
from battlemat_core.tactics.forecast import Forecast, Plan
from battlemat_core.tactics.intent import Deed, Intent, SoFar
from battlemat_core.tactics.tactician import PRONE, Tactician
from battlemat_core.tactics.travel import is_allowed
from battlemat_core.tactics.turn import can_act, members, turn_of

REMEMBERED = 400  # steps
SEARCHING = ("searches", "opens_door", "takes_stairs")


class PlayedTurn:
    """One that has stopped at a question is taken up where it was, by this or by a new one."""

    def __init__(self, game: Game) -> None:
        self._game, self._battle, self._file, self._head = game, game.current, game.file, game.file.head
        fight = game.campaign.battles[self._battle].fight
        if fight is None:
            raise Refusal("not_now", "no_fight")
        if fight.turn is None and not fight.pending:
            raise Refusal("not_now", "nobody_can_act")
        self._turn = fight.round, fight.turn
        self._tactician = Tactician(self._events())
        self._foreseen: dict[str, list[Intent]] = {}
        self._fallen = self._those_down()
        self._commands = self._play()
        self.is_over = False

    def _events(self) -> list[Event]:
        """Of this fight, the newest first."""
        steps = self._game.file.journal.log(self._battle, REMEMBERED)
        events = (event for step in steps for event in reversed(step.events))
        return list(takewhile(lambda each: not isinstance(each, FightStarted), events))

    def _this_turn(self) -> list[Event]:
        return list(takewhile(lambda each: not isinstance(each, TurnBegan), self._events()))

    def _campaign(self) -> Campaign:
        """Where turns are not counted, the tactician counts its own, and does not hasten."""
        campaign = self._game.campaign
        battle = campaign.battles[self._battle]
        if not battle.unrationed:
            return campaign
        events, tokens = self._this_turn(), dict(battle.tokens)
        for id in Battlefield(campaign, self._battle).acting():
            tokens[id] = _as_if_counted(campaign, id, tokens[id], events)
        return replace(campaign, battles={self._battle: replace(battle, unrationed=False, tokens=tokens)})

    def _field(self) -> Battlefield:
        return Battlefield(self._campaign(), self._battle)

    def _those_down(self) -> set[str]:
        field = Battlefield(self._game.campaign, self._battle)
        return set(filter(field.is_down, field.tokens))

    def _members(self) -> list[str]:
        """The one that a question has stopped, and then those who have not begun."""
        begun = [each.who.id for each in self._this_turn() if isinstance(each, TurnPlayed) and not each.ends]
        ids = members(self._tactician, self._field())
        return [id for id in begun[:1] if id in ids] + [id for id in ids if id not in begun]

    def _so_far(self, id: str) -> SoFar:
        own = [each for each in self._this_turn() if each.mentions and each.mentions[0].id == id]
        got_up = any(isinstance(each, ConditionEnded) and each.condition == PRONE for each in own)
        return SoFar(has_moved=got_up, used=frozenset(each.action for each in own if isinstance(each, Used)))

    @property
    def waits(self) -> bool:
        """For an answer from the table."""
        battle = self._game.campaign.battles[self._battle]
        if battle.waiting or any(each.purpose for each in battle.wanted_rolls):
            return True
        return bool(battle.fight and battle.fight.pending and battle.fight.turn is None)

    @property
    def is_interrupted(self) -> bool:
        """Whether anything but answers has happened since its last step, or that has been undone."""
        game, id = self._game, self._game.file.head
        if game.file is not self._file or game.current != self._battle:
            return True
        while (
            id != self._head
            and (step := game.file.journal.step(id))
            and (step.is_answer or step.answers_a_later_roll)
        ):
            id = game.file.journal.parent(id)
        return id != self._head

    def plans(self) -> list[Plan]:
        """They are then kept to, until someone falls."""
        if self.waits:
            raise Refusal("not_now", "answer_first")
        forecast = Forecast(self._campaign(), self._battle)
        plans = [forecast.plan(self._tactician, id, self._so_far(id)) for id in self._members()]
        self._foreseen = {plan.id: [part.intent for part in plan.parts] for plan in plans}
        return plans

    def _choose(self, field: Battlefield, id: str, so_far: SoFar) -> Intent:
        if (intents := self._foreseen.get(id)) and self._those_down() == self._fallen:
            intent = intents.pop(0)
            if Forecast(self._campaign(), self._battle).allows(id, intent.deeds):
                return intent
        self._foreseen.pop(id, None)
        intent = self._tactician.choose(field, id, so_far)
        is_a_search = intent.why in SEARCHING and intent.target is None and not is_routed(field, id)
        # The fight may just have been won, and a search would open doors and lift fog that no plan showed.
        return Intent("sees_nobody") if is_a_search and self._those_down() - self._fallen else intent

    def _has_the_turn(self) -> bool:
        fight = self._game.campaign.battles[self._battle].fight
        return fight is not None and (fight.round, fight.turn) == self._turn

    def _play(self) -> Iterator[tuple[str, AnyCommand]]:
        for id in self._members():
            if self._has_the_turn() and can_act(field := self._field(), id) and field.is_turn_of(id):
                for _, deed in turn_of(self._choose, self._field, id, self._so_far(id)):
                    if deed:
                        yield id, _as_command(deed)
        if self._has_the_turn() and (turn := self._turn[1]):
            yield turn, EndTurn()

    def go_on(self) -> AnyCommand | None:
        """Send the next command. There is none while it waits, or once the turn is over."""
        if self.is_over or self.waits:
            return None
        id, command = next(self._commands, ("", None))
        field = Battlefield(self._game.campaign, self._battle)
        self.is_over = command is None or isinstance(command, EndTurn)
        # After an ambush, the turn cannot pass until its victims have rolled their initiative.
        if command is None or (isinstance(command, EndTurn) and not is_allowed(field, command)):
            return None
        token = field.tokens[id]
        self._game.submit(command, self._battle, level=token.level if token.at else None, played=id)
        self._head = self._game.file.head
        return command

    def play(self) -> bool:
        """As far as it goes. Returns whether the turn has passed."""
        while self.go_on():
            pass
        return not self._has_the_turn()


def _as_command(deed: Deed) -> AnyCommand:
    if isinstance(deed, Aim):
        return Declare((deed,))
    return replace(deed, wait=True) if isinstance(deed, Use) else deed


def _as_if_counted(campaign: Campaign, id: str, token: Token, events: list[Event]) -> Token:
    own = [each for each in events if each.mentions and each.mentions[0].id == id]
    attacks = sum(
        isinstance(each, BlastSetOff)
        or (isinstance(each, Attacked) and not (each.follows or (each.aim and each.aim.at)))
        for each in own
    )
    uses = sum(
        isinstance(each, Used) and not (each.effect and each.effect.action.cost == "free") for each in own
    )
    strikes = campaign.creatures[id].sheet.attacks
    return replace(
        token, metres=sum(each.metres or 0 for each in own if isinstance(each, Moved)), extra_moves=0,
        actions=uses + math.ceil(attacks / strikes), attacks_left=-attacks % strikes,
        hastes=campaign.ruleset.turn.hastes,
    )  # fmt: skip
