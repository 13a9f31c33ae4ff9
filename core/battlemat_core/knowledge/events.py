"""What happened, as one viewer may hear of it."""

from collections.abc import Iterable

from battlemat_core.model.events import Actor, Event, Exchange, Pool, Term


def events_for(viewer: Actor, events: Iterable[Event]) -> tuple[Event, ...]:
    if viewer == "gm":
        return tuple(events)
    return tuple(told for event in events if event.public and (told := _for_players(event)))


def _for_players(event: Event) -> Event | None:
    who, whom, exchange = event.who, event.whom, event.exchange
    if all(mention.in_sight for mention in (who, whom) if mention):
        return Event(
            event.kind, who, whom, event.facts, event.path, exchange and _dice_and_outcome(exchange), True,
            event.overruled, event.roll, event.pool and names_only(event.pool),
        )  # fmt: skip
    if exchange and exchange.damage and whom and whom.in_sight:
        return Event(
            "hurt", whom, facts={"damage": exchange.damage, "dropped": exchange.dropped}, public=True
        )
    return None


def _dice_and_outcome(exchange: Exchange) -> Exchange:
    return Exchange(
        exchange.kind, exchange.weapon, exchange.defence, exchange.attack_roll, exchange.defence_roll,
        exchange.result, exchange.damage, exchange.dropped,
    )  # fmt: skip


def names_only(pool: Pool) -> Pool:
    """What was rolled, without the ratings."""
    return Pool(tuple(Term(term.source, 0, term.key) for term in pool.terms if term.is_base))
