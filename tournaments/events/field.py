"""Where the seats of a series and those who are playing have come apart."""

from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from tournaments.core.ledger import Ledger, ledgers, with_seats
from tournaments.core.refusals import Refused
from tournaments.models import Entry, Event, GameList, Player, Seat, Series, Substitution

NAMES_SHOWN = 12


def in_need_of_a_seat(series: Series) -> QuerySet[Entry]:
    """All who are playing, but for those who stand in for another."""
    stand_ins = Substitution.objects.filter(game_list__series=series, credited=True).values("player")
    return series.event.entries.filter(status=Entry.Status.PLAYING).exclude(player__in=stand_ins)


def waiting_for(series: Series) -> QuerySet[Entry]:
    return in_need_of_a_seat(series).exclude(seats__series=series).select_related("player")


def empty_seats(series: Series) -> QuerySet[Seat]:
    """Those whose owner is not playing, and that nobody has taken or given up."""
    taken = Substitution.objects.filter(game_list=OuterRef("game_list"), seat=OuterRef("number"), credited=True)
    seats = series.seats.filter(~Exists(taken), game_list__isnull=False).exclude(entry__status=Entry.Status.PLAYING)
    kept = Q(game_list__leaver=None) | ~Q(game_list__leaver=F("number"))
    return seats.filter(kept).select_related("entry__player", "game_list").order_by("game_list__table", "number")


def named(people: list[Player]) -> str:
    return ", ".join(map(str, people[:NAMES_SHOWN])) + (" …" if people[NAMES_SHOWN:] else "")


def misfits(series: Series) -> list[str]:
    """In words; nothing if the seats hold exactly those who are playing."""
    waiting = [entry.player for entry in waiting_for(series)[: NAMES_SHOWN + 1]]
    gone = [seat.entry.player for seat in empty_seats(series)[: NAMES_SHOWN + 1]]
    sentences = (_("Noch ohne Platz: %(names)s."), waiting), (_("Gesetzt, aber nicht mehr dabei: %(names)s."), gone)
    return [sentence % {"names": named(people)} for sentence, people in sentences if people]


def check_field(series: Series) -> None:
    if causes := misfits(series):
        raise Refused(" ".join([*causes, _("Bitte ändern Sie zuerst die Tische.")]))


class Excluded(NamedTuple):
    game_list: GameList
    seat: int
    player: Player


def excluded_at(ledger: Ledger) -> list[Excluded]:
    """Who is excluded, and would play this list to its end unless the director does something."""
    game_list, last = ledger.game_list, ledger.rota.games
    is_ended = game_list.game_limit is not None and not game_list.limit_is_guess
    if not ledger.in_play or is_ended or ledger.next_number > game_list.planned_games:
        return []
    players = {seat.number: seat.entry.player for seat in ledger.seats}
    out = {seat.entry.player_id for seat in ledger.seats if seat.entry.status == Entry.Status.EXCLUDED}
    if stand_ins := {
        row.seat: row.player for row in ledger.substitutions if row.credited and row.covers(row.seat, last)
    }:
        players |= stand_ins
        out = set(_excluded(game_list.series.event_id).values_list("player", flat=True))
    return [
        Excluded(game_list, seat, players[seat]) for seat in ledger.rota.deal(last).seats if players[seat].pk in out
    ]


def excluded_in(event: Event) -> list[Excluded]:
    out = list(_excluded(event.pk).values_list("player", flat=True))
    if not out:
        return []
    lists = lists_of(event.pk, out).filter(series__state=Series.State.RUNNING).select_related("series")
    found = list(lists)
    return [each for ledger in (with_seats(ledgers(found)) if found else []) for each in excluded_at(ledger)]


def lists_of(event_id: int, players: list[int]) -> QuerySet[GameList]:
    """Those on which these players have a seat or stand in."""
    seated = Seat.objects.filter(entry__event=event_id, entry__player__in=players).values("game_list")
    standing_in = Substitution.objects.filter(player__in=players).values("game_list")
    return GameList.objects.filter(Q(pk__in=seated) | Q(pk__in=standing_in), series__event=event_id)


def _excluded(event_id: int) -> QuerySet[Entry]:
    return Entry.objects.filter(event=event_id, status=Entry.Status.EXCLUDED)
