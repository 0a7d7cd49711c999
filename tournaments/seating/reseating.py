"""Changing who sits where after the draw. A list that has begun is left alone, and every table keeps its code."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from django.db.models import Exists, F, Max, OuterRef, QuerySet
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from skat.rules.statements import Dispute
from tournaments.core.changes import changing, record
from tournaments.core.ledger import ledger_of
from tournaments.core.locking import reread
from tournaments.core.refusals import Conflict, Refused, check_seen
from tournaments.core.results import renew_results
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.seen import fingerprint
from tournaments.events.field import check_field, in_need_of_a_seat
from tournaments.events.series import log_series
from tournaments.lists.locks import title
from tournaments.models import Entry, Game, GameList, Official, PhoneGame, Seat, Series, Substitution
from tournaments.seating.basis import new_among, put_up_with, unmet_wishes
from tournaments.seating.drawing import check_enough, store_seats
from tournaments.seating.match_day import match_tables
from tournaments.seating.optimiser.refit import refit
from tournaments.seating.optimiser.sizes import FEWEST_PLAYERS, Seating
from tournaments.seating.seat_checks import check_no_total
from tournaments.seating.substitutions import recount_stand_ins
from tournaments.seating.wishes import wishes_for

BEFORE_PLAY = (Series.State.DRAFT, Series.State.SEATED)


class Move(NamedTuple):
    entry_id: int
    table: int
    seat: int


def not_begun(series: Series) -> QuerySet[GameList]:
    """A game that was entered and struck again is no beginning, but a case is. With free seating none moves."""
    games = Game.objects.exclude(number=None, dispute=Dispute.NONE)
    written_on = [Exists(rows.filter(game_list=OuterRef("pk"))) for rows in (games, Substitution.objects.all())]
    written_on.append(Exists(PhoneGame.objects.filter(game_list=OuterRef("pk"), fate=PhoneGame.Fate.WAITS)))
    empty = series.lists.filter(dealt=0, totals=0, fourth_joins_at=None, leaves_at=None)
    return empty.none() if series.free_seating else empty.filter(*(~each for each in written_on))


def tables_of(lists: QuerySet[GameList]) -> dict[GameList, list[int]]:
    by_id = {game_list.pk: game_list for game_list in lists}
    tables: dict[GameList, list[int]] = {game_list: [] for game_list in by_id.values()}
    seats = Seat.objects.filter(game_list__in=lists).order_by("number")
    for game_list, entry in seats.values_list("game_list", "entry"):
        tables[by_id[game_list]].append(entry)
    return tables


@done_by(DIRECTOR)
def catch_up(series: Series, by: Official) -> list[Move]:
    """Before play: seat who has entered since the draw, and close the gaps of those who have gone."""
    with changing(series.event_id):
        _check_before_play(series)
        tables = tables_of(not_begun(series))
        at_play = series.seats.exclude(game_list__in=not_begun(series)).values("entry")
        players = set(in_need_of_a_seat(series).exclude(pk__in=at_play).values_list("pk", flat=True))
        if players == {entry for table in tables.values() for entry in table}:
            return []
        if at_play and len(players) < FEWEST_PLAYERS:  # no table can be made of them, so the director has to choose
            check_field(series)
        log_series(series, by, phrase("Plätze an die Teilnehmer angepasst"))
        if not at_play and (for_the_match := match_tables(series)):
            return rewrite(series, tables, for_the_match)
        return reseat(series, tables, players)


def reseat(series: Series, tables: dict[GameList, list[int]], players: Collection[int]) -> list[Move]:
    check_enough(len(players))
    wishes = replace(wishes_for(series), players=sorted(players))
    return rewrite(series, tables, refit(list(tables.values()), wishes))


def rewrite(series: Series, before: dict[GameList, list[int]], after: Seating) -> list[Move]:
    """Store other seats at these tables, with more or fewer tables at the back. Returns who changed table."""
    lists = list(before)
    last = series.lists.aggregate(last=Max("table", default=0))["last"]
    added = [
        GameList(series=series, table=last + n, size=FEWEST_PLAYERS) for n in range(1, len(after) - len(lists) + 1)
    ]
    for game_list in lists[len(after) :]:
        _dissolve(game_list, into=lists[0])
    now = zip([*lists, *GameList.objects.bulk_create(added)], after, strict=False)
    changed = {game_list: table for game_list, table in now if table != before.get(game_list)}
    for game_list, table in changed.items():
        game_list.size = len(table)
    Seat.objects.filter(game_list__in=list(changed)).delete()
    store_seats(changed)
    GameList.objects.bulk_update(changed, ["size"])
    renew_results(series.event_id, GameList.objects.filter(pk__in=[game_list.pk for game_list in changed]))
    recount_stand_ins(series)
    return [
        Move(entry, game_list.table, seat)
        for game_list, table in changed.items()
        for seat, entry in enumerate(table, 1)
        if entry not in before.get(game_list, ())
    ]


def _dissolve(game_list: GameList, into: GameList) -> None:
    """What was struck or withdrawn there stays on record at a table that remains."""
    later = ledger_of(into).last_position
    game_list.games.update(game_list=into)
    game_list.statements.update(game_list=into, position=F("position") + later, saw=F("saw") + later)
    game_list.paper_sums.update(game_list=into, position=F("position") + later)
    game_list.phone_games.update(game_list=into)
    game_list.delete()


def seating_seen(series: Series) -> int:
    return fingerprint(*series.seats.order_by("game_list_id", "number").values_list("entry", flat=True))


@done_by(DIRECTOR)
def swap_seats(
    series: Series, one: Entry, other: Entry, by: Official, *, with_results: bool = False, seen: int | None = None
) -> None:
    """`with_results` is for two who have sat in each other's seats all along: each gets what he played there."""
    with changing(series.event_id):
        check_seen(
            seen, seating_seen(series), _("Die Plätze wurden inzwischen geändert. Hier sehen Sie, wer wo sitzt.")
        )
        seats = list(series.seats.filter(entry__in=(one, other), game_list__isnull=False).select_related("entry"))
        if len(seats) != 2:
            raise Refused(_("Bitte wählen Sie zwei verschiedene Spieler dieser Serie."))
        lists = series.lists.filter(seats__in=seats).distinct().in_bulk()
        if not with_results and not_begun(series).filter(pk__in=lists).count() < len(lists):
            raise Refused(_("An einem der beiden Tische wird schon gespielt."))
        check_no_total(*seats)
        first, second = seats
        unmet = unmet_wishes(series)
        Seat.objects.filter(pk=first.pk).delete()  # a database checks uniqueness row by row
        first.entry, second.entry = second.entry, first.entry
        second.save()
        first.save()
        reread(series)
        put_up_with(series, new_among(unmet_wishes(series), unmet))
        renew_results(series.event_id, series.lists.filter(pk__in=lists))
        for seat in seats:
            where = title(lists[seat.game_list_id])
            what = phrase("%(list)s: auf Platz %(seat)s umgesetzt", list=where, seat=seat.number)
            record(series.event_id, by, what, seat.entry.player)


@done_by(DIRECTOR)
def retract(series: Series, by: Official) -> None:
    """Make published tables a draft again, so that they can be drawn anew."""
    with changing(series.event_id):
        _check_before_play(series)
        on_record = series.lists.exclude(games=None, paper_sums=None).exists()
        if on_record or not_begun(series).count() < series.lists.count():
            raise Refused(_("In dieser Serie ist schon etwas eingetragen."))
        if series.event.series.filter(number__gt=series.number).exists():
            raise Refused(_("Eine spätere Serie ist schon gesetzt."))
        series.state = Series.State.DRAFT
        series.save(update_fields=["state"])
        renew_results(series.event_id, series.lists.all())
        log_series(series, by, phrase("Veröffentlichung zurückgenommen"))


def _check_before_play(series: Series) -> None:
    series.refresh_from_db()
    if series.state not in BEFORE_PLAY:
        raise Conflict(_("Serie %(number)s hat schon begonnen.") % {"number": series.number})
