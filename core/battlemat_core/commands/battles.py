"""The campaign's battles, and the board that each is played on."""

from msgspec.structs import replace

from battlemat_core.boards import BoardKind
from battlemat_core.commands import placement
from battlemat_core.commands.creatures import discard_if_unneeded
from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.model.battle import Battle
from battlemat_core.model.events.preparation import (
    BattleAdded,
    BattleDeleted,
    BattleRenamed,
    BoardSet,
    MiniaturesSet,
)
from battlemat_core.model.level import Level
from battlemat_core.model.values import Name


class AddBattle(Do, frozen=True, tag="add_battle"):
    """A new battle, which becomes the current one."""

    name: Name | None = None

    def apply(self, draft: Draft) -> Reply:
        return open_battle(draft, Battle.empty("", 0, self.name or ""))


def open_battle(draft: Draft, battle: Battle) -> Reply:
    id, number = draft.new_id(), max(each.number for each in draft.battles.values()) + 1
    draft.battles[id] = replace(battle, id=id, number=number)
    draft.switch_battle(id)
    draft.tell(BattleAdded())
    return {"battle": id}


class DuplicateBattle(Do, frozen=True, tag="duplicate_battle"):
    """The party in the copy is the same party. Everyone else is a copy, so that their wounds stay apart."""

    name: Name | None = None
    file_name: Name | None = None

    def apply(self, draft: Draft) -> Reply:
        new = {
            id: id if draft.creatures[id].side == "party" else draft.new_id() for id in sorted(draft.tokens)
        }
        tokens = {}
        for id, token in draft.tokens.items():
            draft.creatures[new[id]] = replace(draft.creatures[id], id=new[id])
            rides, holds = token.rides and new[token.rides], tuple(new[held] for held in token.holds)
            tokens[new[id]] = replace(token, rides=rides, holds=holds)
        if fight := draft.battle.fight:
            lists = (
                "order",
                "pending",
                "had_turn",
                "owed_turn",
                "joined",
                "ambushers",
                "finished",
                "conditions_acted",
            )
            copied = {key: tuple(new[id] for id in getattr(fight, key) if id in new) for key in lists}
            fight = replace(fight, turn=fight.turn and new[fight.turn], **copied)
        copy = replace(
            draft.battle,
            name=self.name or "",
            tokens=tokens,
            fight=fight,
            waiting=None,
            wanted_rolls=(),
            areas={},
            handout=None,
            levels={key: _with_horses(level, new) for key, level in draft.battle.levels.items()},
        )
        return open_battle(draft, replace(copy, file_name=self.file_name or copy.file_name))


def _with_horses(level: Level, new: dict[str, str]) -> Level:
    hitched = {
        id: replace(each, hitched=new.get(each.hitched)) for id, each in level.objects.items() if each.hitched
    }
    return replace(level, objects=level.objects | hitched) if hitched else level


class DeleteBattle(Do, frozen=True, tag="delete_battle"):
    """A campaign always has a battle, so deleting the last leaves an empty one."""

    def apply(self, draft: Draft) -> None:
        doomed = draft.battle
        for id, token in doomed.tokens.items():
            discard_if_unneeded(draft, id, token)
        draft.tell(BattleDeleted())
        if len(draft.battles) == 1:
            AddBattle().apply(draft)
        del draft.battles[doomed.id]
        draft.switch_battle(min(draft.battles.values(), key=lambda each: abs(each.number - doomed.number)).id)


class RenameBattle(Do, frozen=True, tag="rename_battle"):
    name: Name

    def apply(self, draft: Draft) -> None:
        draft.edit_battle(name=self.name)
        draft.tell(BattleRenamed(self.name))


class SetBoard(Do, frozen=True, tag="set_board"):
    board: BoardKind

    def apply(self, draft: Draft) -> None:
        draft.edit_battle(board=self.board)
        placement.relocate(draft, set(draft.tokens))
        draft.tell(BoardSet(self.board))


class SetMiniatures(Do, frozen=True, tag="set_miniatures"):
    on: bool
    heroes_only: bool = False

    def apply(self, draft: Draft) -> None:
        is_mixed = self.on and self.heroes_only
        draft.edit_battle(miniatures=self.on and not is_mixed, hero_miniatures=is_mixed)
        draft.tell(MiniaturesSet(self.on, is_mixed))
