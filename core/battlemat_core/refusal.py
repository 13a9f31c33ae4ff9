"""Why something may not be done: a reason and facts, for the app to put into words."""

from typing import Literal

Reason = Literal[
    "bad_request",
    "unknown",
    "not_allowed",
    "not_now",
    "down",
    "not_your_turn",
    "held",
    "cannot_mount",
    "occupied",
    "no_path",
    "too_far",
    "out_of_range",
    "no_line",
    "locked",
    "bad_defence",
    "no_action_left",
    "too_hasty",
    "spent",
    "bad_roll",
    "nothing_to_undo",
    "nothing_to_redo",
    "bad_file",
    "bad_rules",
    "not_saved",
]
Fact = str | int | float | bool


class Refusal(Exception):
    """`reason` is public and stable; `case` tells apart the ways in which one reason comes about."""

    def __init__(self, reason: Reason, case: str = "", /, **facts: Fact) -> None:
        super().__init__(reason, case, facts)
        self.reason = reason
        self.case = case
        self.facts = facts

    @property
    def can_overrule(self) -> bool:
        """Whether the same command would get past this with `overrule` set."""
        if self.reason == "cannot_mount":
            return self.case in ("side", "reach", "wall")
        if self.reason in ("not_now", "occupied"):
            return self.case in ("unmeasured", "dismount")
        return self.reason in (
            "down",
            "not_your_turn",
            "held",
            "no_path",
            "too_far",
            "out_of_range",
            "no_line",
            "no_action_left",
            "too_hasty",
            "spent",
        )
