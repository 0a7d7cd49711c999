"""Changing how an event is scored, and what that does to the games that have been played."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext as _

from skat.rules.house import House
from skat.rules.house_words import in_one, in_words
from skat.rules.phrases import Phrase, phrase
from skat.rules.statements import Line
from skat.rules.tally.questions import Kind
from tournaments.core.changes import changing, record
from tournaments.core.ledger import Ledger, ledgers
from tournaments.core.locking import reread
from tournaments.core.refusals import check_seen
from tournaments.core.results import LISTS_AT_ONCE, Figures, figures_of, renew_event
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.seen import fingerprint
from tournaments.models import Event, GameList, Official, Result, Series


class Rescored(NamedTuple):
    """A stored result that gets other figures."""

    result_id: int
    entry_id: int
    series: int
    before: Figures
    after: Figures


class Asked(NamedTuple):
    """Games of one list that the new house cannot score."""

    series: int
    table: int
    first_game: int
    last_game: int


@dataclass
class Effect:
    before: House
    after: House
    begun: bool = False
    closed: tuple[int, ...] = ()  # the numbers of the series that are over
    results: list[Rescored] = field(default_factory=list)
    open_lines: list[Asked] = field(default_factory=list)
    paper_sums: list[Asked] = field(default_factory=list)

    @property
    def totals(self) -> list[Rescored]:
        return [each for each in self.results if each.before.score != each.after.score]

    @property
    def seen(self) -> int:
        """All that happens to a closed series, but only what kind of thing happens to a running one.

        Its games arrive faster than anybody can read, and they are rescored like those that were shown.
        """
        totals = [(each.series, each.entry_id, each.before.score, each.after.score) for each in self.totals]
        kinds: list[Sequence[tuple[int, ...]]] = [totals, self.open_lines, self.paper_sums]
        settled = [sorted({each if each[0] in self.closed else each[:1] for each in kind}) for kind in kinds]
        return fingerprint(self.before.stored, self.after.stored, self.begun, settled)


def has_begun(event: Event) -> bool:
    """Tables may be playing on paper, of which nothing has been entered yet."""
    return event.series.filter(
        Q(state__in=(Series.State.RUNNING, Series.State.CLOSED)) | Q(lists__dealt__gt=0)
    ).exists()


def effect_of(event: Event, house: House) -> Effect:
    """It only reads, and takes no lock."""
    if not has_begun(event):
        return Effect(event.house, house)
    closed = tuple(event.series.filter(state=Series.State.CLOSED).values_list("number", flat=True))
    effect = Effect(event.house, house, begun=True, closed=closed)
    for ledger, stored in _lists_under(event, house):
        _add_list(effect, ledger, stored)
    return effect


def _lists_under(event: Event, house: House) -> Iterator[tuple[Ledger, dict[int, tuple[int, int, Figures]]]]:
    """Each list as the house would read it, with the results that are stored for its seats."""
    imagined = copy(event)
    imagined.house_rules = house.stored
    lists = list(GameList.objects.filter(series__in=imagined.series.all()).select_related("series"))
    for each in lists:
        each.series.event = imagined
    for start in range(0, len(lists), LISTS_AT_ONCE):
        some = lists[start : start + LISTS_AT_ONCE]
        stored: dict[int, dict[int, tuple[int, int, Figures]]] = {each.pk: {} for each in some}
        rows = Result.objects.filter(seat__game_list__in=stored)
        for game_list, seat, pk, entry, *figures in rows.values_list(
            "seat__game_list", "seat__number", "pk", "entry", *Figures._fields
        ):
            stored[game_list][seat] = pk, entry, Figures(*figures)
        yield from ((ledger, stored[ledger.game_list.pk]) for ledger in ledgers(some))


def _add_list(effect: Effect, ledger: Ledger, stored: dict[int, tuple[int, int, Figures]]) -> None:
    series, table = ledger.game_list.series.number, ledger.game_list.table
    for seat, (pk, entry, before) in stored.items():
        if (after := figures_of(ledger.tally, seat)) != before:
            effect.results.append(Rescored(pk, entry, series, before, after))
    for question in ledger.tally.questions:
        if question.kind is Kind.OTHER_HOUSE and (sums := question.sums):
            effect.paper_sums.append(Asked(series, table, sums.first_game, sums.last_game))
        elif question.kind is Kind.OPEN_LINE:
            opened = (line.number or 0 for line in question.lines if _judged_anew(line, effect))
            effect.open_lines += [Asked(series, table, number, number) for number in opened]


def _judged_anew(line: Line, effect: Effect) -> bool:
    """A line that was open all along has no facts, or still names the house that refused them."""
    return bool(line.standing.facts_json) and line.facts.house == effect.after.of_a_game != effect.before.of_a_game


@done_by(DIRECTOR)
def change_house(event: Event, house: House, by: Official, *, seen: int | None = None) -> Effect:
    """`seen` is that of the effect that was shown. No statement changes, so changing back restores every total."""
    with changing(event.pk):
        reread(event)
        if house == event.house:
            return Effect(house, house)
        effect = effect_of(event, house)
        check_seen(seen, effect.seen, _("Inzwischen hat sich etwas geändert. Bitte prüfen Sie die Folgen noch einmal."))
        Event.objects.filter(pk=event.pk).update(house_rules=house.stored)
        renew_event(event.pk)
        record(event.pk, by, _logged(effect))
    event.refresh_from_db()
    return effect


def _logged(effect: Effect) -> Phrase:
    rules = in_one(in_words(effect.after, effect.before) or [phrase("Es zählt alles wie zuvor.")])
    if not effect.begun:
        return phrase("Wertung festgelegt: %(rules)s", rules=rules)
    return phrase(
        "Wertung nach Spielbeginn geändert: %(rules)s Geänderte Serienergebnisse: %(count)s.",
        rules=rules,
        count=len(effect.totals),
    )
