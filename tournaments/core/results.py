"""The one stored result of a player in a series. Nothing else adds up games or subtracts a penalty."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from skat.rules.tally.questions import Kind, about_total
from skat.rules.tally.tally import Tally, tally
from skat.rules.written import Written
from tournaments.core.changes import changing, scoring
from tournaments.core.ledger import Ledger, current, ledger_of, ledgers, standing_totals
from tournaments.core.refusals import check_seen
from tournaments.core.seen import fingerprint
from tournaments.core.sql import query
from tournaments.models import GameList, Penalty, Result, Seat, Series

LISTS_AT_ONCE = 500


class Figures(NamedTuple):
    points: int = 0
    won: int | None = 0
    lost: int | None = 0
    bonus: int = 0
    credit: int = 0
    passed: int = 0
    score: int = 0
    provisional: bool = False


class Progress(NamedTuple):
    dealt: int
    questions: int
    disputes: int
    totals: int


STORED = f"""
    SELECT r.id, s.number, {", ".join(f"r.{name}" for name in Figures._fields)}
    FROM tournaments_seat s JOIN tournaments_result r ON r.seat_id = s.id WHERE s.game_list_id = %s"""
STORE_FIGURES = f"UPDATE tournaments_result SET {' = %s, '.join(Figures._fields)} = %s, version = %s WHERE id = %s"
STORE_PROGRESS = f"UPDATE tournaments_gamelist SET {' = %s, '.join(Progress._fields)} = %s, version = %s WHERE id = %s"


def figures_of(counted: Tally, seat: int) -> Figures:
    own = counted.totals[seat]
    return Figures(*own.figures, own.passed, own.total, seat in counted.provisional)


def progress_of(counted: Tally) -> Progress:
    disputes = sum(each.kind is Kind.CASE for each in counted.questions)
    return Progress(counted.dealt, len(counted.questions), disputes, counted.written)


def recount(ledger: Ledger, version: int) -> None:
    """For a list whose players are the same as before. `version` is the one that `scoring` gave."""
    counted = tally(ledger)
    for pk, seat, *stored in query(STORED, ledger.game_list.pk):
        if (figures := figures_of(counted, seat)) != tuple(stored):
            query(STORE_FIGURES, *figures, version, pk)
    query(STORE_PROGRESS, *progress_of(counted), version, ledger.game_list.pk)


@contextmanager
def changing_list(game_list: GameList, seen: int | None = None) -> Iterator[Ledger]:
    """Yields the list as it stands now. Whatever is changed inside, every total follows."""
    with scoring(game_list.series.event_id):
        ledger = ledger_of(current(game_list))
        check_list_seen(ledger.game_list, seen)
        yield ledger
        GameList.objects.filter(pk=game_list.pk).update(changes=F("changes") + 1)
        with scoring(game_list.series.event_id) as version:  # a ranking may have been read inside
            recount(ledger_of(current(game_list)), version)


def progress_seen(game_list: GameList) -> int:
    """For a change that would score later games differently, so that it matters if one was added meanwhile."""
    return fingerprint(game_list.changes, game_list.dealt)


def check_list_seen(game_list: GameList, seen: int | None, *, with_progress: bool = False) -> None:
    message = _(
        "An Tisch %(table)s hat sich inzwischen etwas geändert. Die Liste hat jetzt %(dealt)s von %(planned)s Spielen. "
        "Bitte prüfen Sie Ihre Angaben, bevor Sie noch einmal senden."
    )
    gaps = {"table": game_list.table, "dealt": game_list.dealt, "planned": game_list.planned_games}
    check_seen(seen, progress_seen(game_list) if with_progress else game_list.changes, message % gaps)


def renew_results(event_id: int, lists: QuerySet[GameList], counted: dict[int, Tally] | None = None) -> None:
    """Makes these lists' results anew: after their players have changed, or their series' state."""
    with changing(event_id) as version:
        ids = list(lists.values_list("pk", flat=True))
        GameList.objects.filter(pk__in=ids).update(changes=F("changes") + 1)
        Result.objects.filter(seat__in=Seat.objects.filter(game_list__in=ids)).delete()
        counted = counted or dict(tallies(GameList.objects.filter(pk__in=ids)))
        for pk, each in counted.items():
            query(STORE_PROGRESS, *progress_of(each), version, pk)
        Result.objects.bulk_create(_results(published_seats(event_id).filter(game_list__in=ids), counted))
        place_penalties(event_id)


def renew_event(event_id: int, counted: dict[int, Tally] | None = None) -> None:
    """Makes all of an event's results anew. `counted` has every list's tally, if made under the same lock."""
    with changing(event_id):
        Result.objects.filter(event=event_id).delete()
        count_written_totals(published_seats(event_id).filter(game_list=None))
        renew_results(event_id, GameList.objects.filter(series__event=event_id), counted)


def renew_unseated(event_id: int, seats: QuerySet[Seat]) -> None:
    """Like `renew_results`, for those of these seats that have no list."""
    with changing(event_id):
        Result.objects.filter(seat__in=seats.filter(game_list=None)).delete()
        count_written_totals(seats.filter(game_list=None))
        place_penalties(event_id)


def count_written_totals(seats: QuerySet[Seat]) -> None:
    """For seats that have no list and no result yet."""
    Result.objects.bulk_create(_results(seats, {}))


def tallies(lists: QuerySet[GameList]) -> Iterator[tuple[int, Tally]]:
    found = list(lists.select_related("series__event"))
    for start in range(0, len(found), LISTS_AT_ONCE):
        for ledger in ledgers(found[start : start + LISTS_AT_ONCE]):
            yield ledger.game_list.pk, ledger.tally


def published_seats(event_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(series__event=event_id).exclude(series__state=Series.State.DRAFT)


def figures_by_seat(seats: QuerySet[Seat], counted: dict[int, Tally]) -> dict[int, Figures]:
    """By the seat's id. `counted` has the tally of each of their lists."""
    totals = standing_totals(seats.filter(game_list=None))
    all_series = Series.objects.filter(pk__in=seats.filter(game_list=None).values("series")).select_related("event")
    by_id = {each.pk: each for each in all_series}
    return {
        pk: figures_of(counted[game_list], number) if game_list else _unseated(by_id[series], totals.get(pk))
        for pk, series, game_list, number in seats.values_list("pk", "series", "game_list", "number")
    }


def _unseated(series: Series, written: Written | None) -> Figures:
    """While the series runs, one without a total stands as he would on an empty list."""
    asked = bool(about_total(0, written, series.event.house, is_due=series.state == Series.State.CLOSED))
    total, won, lost, _under = written or (Written(0) if asked else Written(0, 0, 0))
    return Figures(won=won, lost=lost, score=total, provisional=asked)


def _results(seats: QuerySet[Seat], counted: dict[int, Tally]) -> Iterator[Result]:
    figures = figures_by_seat(seats, counted)
    for pk, entry, series, event in seats.values_list("pk", "entry", "series", "series__event"):
        yield Result(event_id=event, entry_id=entry, series_id=series, seat_id=pk, **figures[pk]._asdict())


def penalty_points(event_id: int) -> Counter[tuple[int, int | None]]:
    """By entry and series id. For a series that he did not play, they come off his next one, or else his last."""
    penalties = Penalty.objects.filter(entry__event=event_id, revoked=False, points__gt=0)
    played: dict[int, dict[int, int]] = defaultdict(dict)
    seats = published_seats(event_id).filter(entry__in=penalties.values("entry"))
    for entry, number, series in seats.values_list("entry", "series__number", "series"):
        played[entry][number] = series
    found: Counter[tuple[int, int | None]] = Counter()
    for entry, number, points in penalties.values_list("entry", "series_number", "points"):
        own = played[entry]
        nearest = min((each for each in own if each >= number), default=max(own, default=0))
        found[entry, own.get(nearest)] += points
    return found


def place_penalties(event_id: int) -> None:
    with changing(event_id):
        results = Result.objects.filter(event=event_id)
        results.filter(series=None).delete()
        results.filter(penalty__gt=0).update(penalty=0)
        for (entry, series), points in penalty_points(event_id).items():
            if not results.filter(entry=entry, series=series).update(penalty=points):
                Result.objects.create(event_id=event_id, entry_id=entry, penalty=points)
