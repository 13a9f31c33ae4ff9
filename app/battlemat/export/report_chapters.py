"""A battle's history as one viewer may hear it, cut into rounds and the stretches between fights."""

from collections.abc import Callable
from dataclasses import dataclass, field

from battlemat_core.model.actor import Actor
from battlemat_core.model.events import Event, events_for
from battlemat_core.model.events.turns import FightEnded, FightStarted, RoundBegan
from battlemat_core.timeline import Timeline

Entry = Event | str  # what happened, or the GM's name for a moment


@dataclass
class Chapter:
    fight: int  # from 1; outside a fight, the one that came before, or 0
    round: int  # 0 outside a fight
    pictured: int  # the moment that stands for it
    entries: list[Entry] = field(default_factory=list)

    @property
    def events(self) -> list[Event]:
        return [entry for entry in self.entries if isinstance(entry, Event)]


def last_moment(timeline: Timeline) -> int:
    return len(timeline.moments) - 1 if timeline.present is None else timeline.present


def chapters_of(timeline: Timeline, viewer: Actor, reached: Callable[[int], object]) -> list[Chapter]:
    """A round is pictured at its end, and the stretch before a fight as the fight begins.

    Only the moments that the viewer gets shape the chapters, so a rehearsed fight leaves no gap.
    """
    last = last_moment(timeline)
    chapters, is_new_fight = [Chapter(0, 0, 0)], True
    is_opening = False
    for index, moment in enumerate(timeline.moments[: last + 1]):
        reached(index)
        events = timeline.events(viewer, index)
        is_new_fight |= not moment.round or any(isinstance(event, FightStarted) for event in events)
        if not (viewer == "gm" or timeline.is_public(index)):
            continue
        chapter = current = chapters[-1]
        if chapter.round and (is_new_fight or moment.round != chapter.round):
            cut = _end_of_round(events)
            chapter.entries += events[:cut]
            events = events[cut:]
            chapters.append(chapter := Chapter(chapter.fight, 0 if is_new_fight else moment.round, index))
        chapter.pictured = index
        if moment.round and is_new_fight:
            chapters.append(chapter := Chapter(chapter.fight + 1, moment.round, index))
            is_new_fight, is_opening = False, True
        elif is_opening := is_opening and chapter is current and not events_for("players", events):
            # Until the first event that players hear of, the GM may still be laying fog and hiding foes.
            chapters[-2].pictured = index
        chapter.entries += events
        if viewer == "gm" and moment.step in timeline.names:
            chapter.entries.append(timeline.names[moment.step])
    return chapters


def _end_of_round(events: tuple[Event, ...]) -> int:
    """One step can finish a round and begin the next."""
    ends = (index + 1 for index, event in enumerate(events) if isinstance(event, RoundBegan | FightEnded))
    return next(ends, 0)
