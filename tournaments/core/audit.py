"""Holding every stored figure against a fresh count of the statements."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tournaments.core.changes import writing
from tournaments.core.results import (
    Figures,
    Progress,
    figures_by_seat,
    penalty_points,
    progress_of,
    published_seats,
    tallies,
)
from tournaments.models import Event, GameList, Result

Difference = dict[str, Any]


@dataclass
class Audit:
    lists: int = 0
    differences: list[Difference] = field(default_factory=list)
    questions: int = 0


def audit() -> Audit:
    found = Audit()
    for pk in Event._base_manager.order_by("pk").values_list("pk", flat=True):
        with writing():  # under the event's lock, so that a game that arrives meanwhile is no difference
            for event in Event._base_manager.select_for_update(no_key=True).filter(pk=pk):
                _audit_event(event, found)
    return found


def _audit_event(event: Event, found: Audit) -> None:
    lists = GameList.objects.filter(series__event=event)
    counted = dict(tallies(lists))
    found.lists += len(counted)
    found.questions += sum(len(each.questions) for each in counted.values()) + event.unseated_questions
    for pk, series, table, *stored in lists.values_list("pk", "series__number", "table", *Progress._fields):
        place = {"event": event.key, "series": series, "table": table}
        found.differences += _compare(place, Progress(*stored)._asdict(), progress_of(counted[pk])._asdict())
    due, kept = _due_results(event, figures_by_seat(published_seats(event.pk), counted)), _stored_results(event)
    start_numbers = dict(event.entries.values_list("pk", "start_number"))
    numbers = dict(event.series.values_list("pk", "number"))
    for entry, series in due | kept:
        place = {"event": event.key, "series": numbers.get(series or 0), "start_number": start_numbers.get(entry)}
        found.differences += _compare(place, kept.get((entry, series), {}), due.get((entry, series), {}))


def _due_results(event: Event, figures: dict[int, Figures]) -> dict[tuple[int, int | None], dict[str, Any]]:
    penalties = penalty_points(event.pk)
    seats = published_seats(event.pk).values_list("pk", "entry", "series")
    due = dict.fromkeys(penalties, Figures()) | {(entry, series): figures[pk] for pk, entry, series in seats}
    return {key: each._asdict() | {"penalty": penalties[key]} for key, each in due.items()}


def _stored_results(event: Event) -> dict[tuple[int, int | None], dict[str, Any]]:
    rows = Result.objects.filter(event=event).values("entry", "series", *Figures._fields, "penalty")
    return {(row.pop("entry"), row.pop("series")): row for row in rows}


def _compare(place: Difference, stored: dict[str, Any], counted: dict[str, Any]) -> Iterator[Difference]:
    for name in counted | stored:
        if stored.get(name) != counted.get(name):
            yield place | {"figure": name, "stored": stored.get(name), "counted": counted.get(name)}
