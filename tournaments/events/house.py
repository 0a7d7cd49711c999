"""Changing how an event is scored, and what that does to the games that have been played."""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext as _

from skat.rules.house import BY_THE_BOOK, House
from skat.rules.house_words import CHANGED_IN_PLAY, in_one, in_words
from skat.rules.phrases import Phrase, phrase
from skat.rules.statements import Line
from skat.rules.tally.questions import Kind
from skat.rules.tally.tally import Tally
from tournaments.core.changes import changing, record
from tournaments.core.ledger import Ledger, ledgers, standing_totals
from tournaments.core.locking import reread
from tournaments.core.refusals import check_seen
from tournaments.core.results import Figures, figures_of, published_seats, renew_event
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.seen import changed_meanwhile, fingerprint
from tournaments.models import Club, Event, GameList, Official, Preset, Result, Series
from tournaments.models.money import PrizeCall

LISTS_AT_ONCE = 100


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


Stored = dict[int, tuple[int, int, Figures]]  # a result's id, entry and figures, by seat


@dataclass
class Effect:
    before: House
    after: House
    begun: bool = False
    states: dict[int, str] = field(default_factory=dict)  # of the series, by their numbers
    prizes_given: int = 0
    results: list[Rescored] = field(default_factory=list)
    open_lines: list[Asked] = field(default_factory=list)
    paper_sums: list[Asked] = field(default_factory=list)
    written_totals: list[tuple[int, int]] = field(default_factory=list)  # the series and entry of those asked about
    counted: dict[int, Tally] = field(default_factory=dict, repr=False)  # by list

    @property
    def asks(self) -> bool:
        return bool(self.open_lines or self.paper_sums or self.written_totals)

    @property
    def totals(self) -> list[Rescored]:
        return [each for each in self.results if each.before.score != each.after.score]

    @property
    def seen(self) -> int:
        """All that happens to a closed series, but only what kind of thing happens to a running one.

        Its games arrive faster than anybody can read, and they are rescored like those that were shown.
        """
        if not self.begun:
            return seen_before_play(self.before)
        totals = [(each.series, each.entry_id, each.before.score, each.after.score) for each in self.totals]
        kinds: list[Sequence[tuple[int, ...]]] = [totals, self.open_lines, self.paper_sums, self.written_totals]
        closed = {number for number, state in self.states.items() if state == Series.State.CLOSED}
        settled = [sorted({each if each[0] in closed else each[:1] for each in kind}) for kind in kinds]
        return fingerprint(self.before.stored, self.after.stored, self.states, self.prizes_given, settled)


def seen_before_play(house: House) -> int:
    """What a page has seen that shows no more than the house. It is stale as soon as play begins."""
    return fingerprint(house.stored)


def has_begun(event: Event) -> bool:
    """Tables may be playing on paper, of which nothing has been entered yet."""
    started = Q(state__in=(Series.State.RUNNING, Series.State.CLOSED))
    return event.series.filter(started | Q(lists__dealt__gt=0)).exists()


def effect_of(event: Event, house: House) -> Effect:
    """It only reads, and takes no lock."""
    if not has_begun(event):
        return Effect(event.house, house)
    given = event.prizes.exclude(paid_at=None).count() + PrizeCall.objects.filter(table__event=event).count()
    effect = Effect(event.house, house, True, dict(event.series.values_list("number", "state")), given)
    imagined = copy(event)
    imagined.house_rules = house.stored
    ids = list(GameList.objects.filter(series__event=event).values_list("pk", flat=True))
    while ids:
        some, ids = ids[:LISTS_AT_ONCE], ids[LISTS_AT_ONCE:]
        read, overtaken = _read_lists(imagined, some)
        ids += overtaken
        for ledger, stored in read:
            _add_list(effect, ledger, stored)
    _add_unseated(effect, event)
    return effect


def _read_lists(event: Event, ids: list[int]) -> tuple[list[tuple[Ledger, Stored]], list[int]]:
    """Those that changed while they were read come apart: a new game would look like an effect of the house."""
    rows = GameList.objects.filter(pk__in=ids)
    lists = list(rows.select_related("series"))
    for each in lists:
        each.series.event = event
    stored: dict[int, Stored] = defaultdict(dict)
    results = Result.objects.filter(seat__game_list__in=ids)
    for game_list, seat, pk, entry, *figures in results.values_list(
        "seat__game_list", "seat__number", "pk", "entry", *Figures._fields
    ):
        stored[game_list][seat] = pk, entry, Figures(*figures)
    found = ledgers(lists) if lists else []
    versions = dict(rows.values_list("pk", "version"))
    overtaken = [each.pk for each in lists if versions.get(each.pk) != each.version]
    return [(each, stored[each.game_list.pk]) for each in found if each.game_list.pk not in overtaken], overtaken


def _add_list(effect: Effect, ledger: Ledger, stored: Stored) -> None:
    series, table = ledger.game_list.series.number, ledger.game_list.table
    effect.counted[ledger.game_list.pk] = ledger.tally
    for seat, (pk, entry, before) in stored.items():
        if (after := figures_of(ledger.tally, seat)) != before:
            effect.results.append(Rescored(pk, entry, series, before, after))
    for question in ledger.tally.questions:
        if question.kind is Kind.OTHER_HOUSE and (sums := question.sums):
            effect.paper_sums.append(Asked(series, table, sums.first_game, sums.last_game))
        elif question.kind is Kind.TOTAL_HOUSE:
            effect.written_totals += [(series, stored[seat][1]) for seat in question.seats if seat in stored]
        elif question.kind is Kind.OPEN_LINE:
            opened = (line.number or 0 for line in question.lines if _judged_anew(line, effect))
            effect.open_lines += [Asked(series, table, number, number) for number in opened]


def _add_unseated(effect: Effect, event: Event) -> None:
    seats = published_seats(event.pk).filter(game_list=None)
    totals = standing_totals(seats)
    for pk, series, entry in seats.values_list("pk", "series__number", "entry"):
        if pk in totals and not totals[pk].fits(effect.after):
            effect.written_totals.append((series, entry))


def _judged_anew(line: Line, effect: Effect) -> bool:
    """A line that was open all along has no facts, or still names the house that refused them."""
    return bool(line.standing.verdict_json) and line.facts.house == effect.after.of_a_game != effect.before.of_a_game


@done_by(DIRECTOR)
def change_house(event: Event, house: House, by: Official, *, seen: int | None = None) -> Effect:
    """`seen` is that of the effect that was shown. No statement changes, so changing back restores every total."""
    with changing(event.pk):
        reread(event)
        if house == event.house:
            return Effect(house, house)
        effect = effect_of(event, house)
        check_seen(seen, effect.seen, _meanwhile(effect))
        Event.objects.filter(pk=event.pk).update(house_rules=house.stored)
        renew_event(event.pk, effect.counted)
        record(event.pk, by, _logged(effect))
    event.refresh_from_db()
    return effect


def _meanwhile(effect: Effect) -> str:
    if effect.begun:
        return _("Inzwischen hat sich etwas geändert. Bitte prüfen Sie die Folgen noch einmal.")
    rules = in_one(in_words(effect.before) or [phrase("Gewertet wird nach der Skatordnung.")])
    return changed_meanwhile(rules.render(_).removesuffix("."))


def _logged(effect: Effect) -> Phrase:
    rules = in_one(in_words(effect.after, effect.before) or [phrase("Es zählt alles wie zuvor.")])
    if not effect.begun:
        return phrase("Wertung festgelegt: %(rules)s", rules=rules)
    return Phrase(text=CHANGED_IN_PLAY.text, values={"rules": rules, "count": len(effect.totals)})


def usual_house(club: Club, preset: str) -> House:
    """Evenings recur, and are scored as the last one was. A tournament or a match day has its own announcement."""
    recurs = preset in (Preset.CLUB_NIGHT, Preset.ONLINE)
    last = club.events.filter(binned_at=None, preset=preset).first() if recurs else None
    return last.house if last else BY_THE_BOOK
