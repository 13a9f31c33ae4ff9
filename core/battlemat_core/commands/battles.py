"""The campaign's battles, and the board that each is played on."""

from battlemat_core.boards import BoardKind
from battlemat_core.commands import seating
from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.model.battle import Battle
from battlemat_core.model.values import Name


class AddBattle(Do, frozen=True, tag="add_battle"):
    """A new battle, which becomes the current one."""

    name: Name | None = None

    def apply(self, draft: Draft) -> Reply:
        number = max(battle.number for battle in draft.battles.values()) + 1
        battle = Battle(draft.new_id(), number, self.name or "")
        draft.battles[battle.id] = battle
        draft.turn_to(battle.id)
        draft.tell("battle_added")
        return {"battle": battle.id}


class RenameBattle(Do, frozen=True, tag="rename_battle"):
    name: Name

    def apply(self, draft: Draft) -> None:
        draft.edit_battle(name=self.name)
        draft.tell("battle_renamed", name=self.name)


class SetBoard(Do, frozen=True, tag="set_board"):
    board: BoardKind

    def apply(self, draft: Draft) -> None:
        draft.edit_battle(board=self.board)
        seating.reseat(draft, set(draft.tokens))
        draft.tell("board", board=self.board)
