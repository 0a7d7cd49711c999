"""Whose page is asked for, and whether his card has opened it."""

from typing import NamedTuple

from django.http import Http404

from tournaments.core.sql import query

ENTRY = """
    SELECT n.id, e.id, e."key", e.version, e.setup_version
    FROM tournaments_entry n JOIN tournaments_event e ON e.id = n.event_id WHERE e.binned_at IS NULL AND {which}"""
MOST_START_NUMBER = 2**31 - 1


class Visitor(NamedTuple):
    entry_id: int
    event_id: int
    key: str
    version: int
    setup_version: int
    card: str | None = None


def by_number(key: str, number: int) -> Visitor:
    """All that a poll costs while nothing changes."""
    which = 'e."key" = %s AND n.start_number = %s'
    if number <= MOST_START_NUMBER and (found := query(ENTRY.format(which=which), key, number)):
        return Visitor(*found[0])
    raise Http404


def by_card(code: str) -> Visitor | None:
    found = query(ENTRY.format(which="n.code = %s"), code)
    return Visitor(*found[0])._replace(card=code) if found else None
