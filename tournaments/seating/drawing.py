"""Seating a series: the optimiser's tables become a draft."""

import secrets
from collections import defaultdict
from dataclasses import replace

from django.db.models import Max, Q
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing
from tournaments.core.locking import reread
from tournaments.core.refusals import Refused, check_seen
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.seen import fingerprint
from tournaments.events.length import length_of
from tournaments.events.series import log_series
from tournaments.models import Event, GameList, Official, Result, Seat, Series
from tournaments.models.event import MAX_SERIES
from tournaments.models.seating import SeatingSetup
from tournaments.seating.basis import in_order, put_up_with, unmet_wishes
from tournaments.seating.match_day import match_tables
from tournaments.seating.optimiser.plan import fixed_plan
from tournaments.seating.optimiser.refit import refit
from tournaments.seating.optimiser.series import by_rank, draw
from tournaments.seating.optimiser.sizes import FEWEST_PLAYERS, Seating
from tournaments.seating.optimiser.wishes import Wishes
from tournaments.seating.wishes import BY_RANK, playing, setup_of, tables_in, wishes_for

MAX_SEED = 999_999_999


def new_seed() -> int:
    return secrets.randbelow(MAX_SEED + 1)


def method_choices(event: Event, *, first: bool) -> list[tuple[str, str]]:
    """Those that make sense: the first series has no standings yet, and only a season's event has a season rank."""
    possible: dict[str, object] = {Series.Method.STANDINGS: not first, Series.Method.SEASON: event.season_id}
    return [(value, str(label)) for value, label in Series.Method.choices if possible.get(value, True)]


@done_by(DIRECTOR)
def seat_series(
    event: Event,
    by: Official,
    method: str = Series.Method.DRAW,
    *,
    rounds: int | None = None,
    minutes: int | None = None,
    seed: int | None = None,
    seen: int | None = None,
) -> Series:
    """Draft the next series, or draw the present draft again. A fixed plan under way is made anew only with a seed."""
    with changing(event.pk):
        reread(event)
        check_asked(event, seen)
        again, _rows = event.series.filter(state=Series.State.DRAFT).delete()
        series = next_series(event, rounds, minutes)
        series.method, series.seed = method, seed
        tables = _tables(series)
        series.save()
        store_tables(series, tables)
        put_up_with(series, unmet_wishes(series))
        _log(series, by, again=bool(again))
    return series


def next_series(event: Event, rounds: int | None, minutes: int | None) -> Series:
    """Not yet saved."""
    number = event.series.aggregate(last=Max("number", default=0))["last"] + 1
    if number > MAX_SERIES:
        raise Refused(_("Ein Turnier kann höchstens %(count)s Serien haben.") % {"count": MAX_SERIES})
    length = {"rounds": rounds or event.rounds, "minutes": minutes or event.minutes}
    return Series(event=event, number=number, basis={"settings": length_of(event)}, **length)


def between_series(played: int) -> int:
    """The `seen` of a page that offers the next series: so many are closed, and there is no other."""
    return fingerprint(played, [], [])


def check_asked(event: Event, seen: int | None) -> None:
    """Whoever has not seen the draft that he would replace, or the series before his own, is asked first."""
    if seen is None:
        return
    all_series = list(event.series.all())
    unclosed = [each for each in all_series if each.state != Series.State.CLOSED]
    draft = next((each for each in unclosed if each.state == Series.State.DRAFT), None)
    states = [(each.pk, each.state) for each in unclosed]
    now = fingerprint(len(all_series) - len(unclosed), states, tables_in(draft) if draft else [])
    if draft:
        message = _(
            "Für Serie %(number)s gibt es schon einen Entwurf. Soll er verworfen und neu gesetzt werden? "
            "Von Hand getauschte Plätze gehen dabei verloren."
        )
    elif unclosed:
        message = _("Serie %(number)s ist noch nicht abgeschlossen. Soll Serie %(next)s schon jetzt gesetzt werden?")
    else:
        message = _("Inzwischen hat sich etwas geändert. Soll jetzt Serie %(next)s gesetzt werden?")
    check_seen(seen, now, message % {"number": len(all_series), "next": len(all_series) + 1})


def check_enough(players: int) -> None:
    if players < FEWEST_PLAYERS:
        raise Refused(_("Zum Skat gehören mindestens drei."))


def _tables(series: Series) -> Seating:
    """Also settles the series' seed. A league's match day has one way to sit, and needs none."""
    wishes, setup = wishes_for(series), setup_of(series.event)
    check_enough(len(wishes.players))
    if tables := match_tables(series):
        series.method, series.seed = Series.Method.PLAN, None
        return tables
    under_way = setup.plan_starts < series.number and series.number in setup.planned
    if series.method == Series.Method.PLAN and under_way and series.seed is None:
        series.seed = setup.plan_seed
        return _from_plan(series, setup, wishes)
    series.seed = seed = new_seed() if series.seed is None else series.seed
    if series.method == Series.Method.PLAN:
        return _new_plan(series, setup, wishes, seed)
    SeatingSetup.objects.filter(event=series.event, plan_starts=series.number).update(plan=[])
    if series.method in BY_RANK:
        return by_rank(replace(wishes, players=_in_order(series)), seed)
    return draw(wishes, seed)


def _in_order(series: Series) -> list[int]:
    if series.method == Series.Method.SEASON and series.event.season is None:
        raise Refused(_("Dieses Turnier gehört zu keiner Jahreswertung."), "method")
    order = in_order(series)
    series.basis |= {"order": list(order.values())}
    return list(order)


def rests_on_provisional(series: Series) -> bool:
    """Whether an open question could change the order by which these players were seated."""
    if series.method not in BY_RANK or series.started_at:
        return False
    results = Result.objects.filter(provisional=True, entry__player__entries__seats__series=series)
    if series.method == Series.Method.STANDINGS:
        return results.filter(event=series.event_id).exists()
    counted = results.filter(event__season__events=series.event_id, series__state=Series.State.CLOSED)
    return counted.filter(event__binned_at=None).exists()


def _new_plan(series: Series, setup: SeatingSetup, wishes: Wishes, seed: int) -> Seating:
    plan = fixed_plan(wishes, max(series.event.planned_series - series.number + 1, 1), seed)
    start_number = dict(playing(series.event).values_list("pk", "start_number"))
    setup.plan = [[[start_number[entry] for entry in table] for table in tables] for tables in plan]
    setup.plan_starts, setup.plan_seed = series.number, seed
    setup.save()
    return plan[0]


def _from_plan(series: Series, setup: SeatingSetup, wishes: Wishes) -> Seating:
    entry_of = dict(playing(series.event).values_list("start_number", "pk"))
    return refit([[entry_of.get(number, 0) for number in table] for table in setup.planned[series.number]], wishes)


def _log(series: Series, by: Official, *, again: bool) -> None:
    methods = {
        Series.Method.DRAW.value: phrase("ausgelost"),
        Series.Method.STANDINGS.value: phrase("nach Rangliste gesetzt"),
        Series.Method.PLAN.value: phrase("nach festem Plan gesetzt"),
        Series.Method.SEASON.value: phrase("nach Jahreswertung gesetzt"),
    }
    how = methods[series.method]
    if series.seed is not None:
        how = phrase("%(how)s, Auslosung Nr. %(seed)s", how=how, seed=series.seed)
    if again:
        how = phrase("Entwurf verworfen und neu %(how)s", how=how)
    log_series(series, by, how)


def store_tables(series: Series, tables: list[list[int]]) -> None:
    """Entry ids by table and seat."""
    lists = GameList.objects.bulk_create(
        GameList(series=series, table=number, size=len(table)) for number, table in enumerate(tables, 1)
    )
    store_seats(dict(zip(lists, tables, strict=True)))


def store_seats(tables: dict[GameList, list[int]]) -> None:
    Seat.objects.bulk_create(
        Seat(series_id=game_list.series_id, game_list_id=game_list.pk, number=number, entry_id=entry)
        for game_list, table in tables.items()
        for number, entry in enumerate(table, 1)
    )


def planned_places(event: Event) -> dict[int, dict[int, tuple[int, int]]]:
    """Each entry's table and seat by series number: what is published, and what a fixed plan holds in store."""
    places: dict[int, dict[int, tuple[int, int]]] = defaultdict(dict)
    known = event.series.filter(~Q(state=Series.State.DRAFT) | Q(method=Series.Method.PLAN))
    seats = Seat.objects.filter(series__in=known, game_list__isnull=False).order_by("series__number")
    for entry, number, table, seat in seats.values_list("entry", "series__number", "game_list__table", "number"):
        places[entry][number] = table, seat
    entry_of = dict(playing(event).values_list("start_number", "pk"))
    seated = event.series.aggregate(last=Max("number", default=0))["last"]
    for number, tables in setup_of(event).planned.items():
        for table, players in enumerate(tables if number > seated else [], 1):
            for seat, start_number in enumerate(players, 1):
                if start_number in entry_of:
                    places[entry_of[start_number]][number] = table, seat
    return dict(places)
