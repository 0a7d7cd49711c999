"""What an event asks of its seating: who plays, who is kept apart, who is pinned, and who has met."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record
from tournaments.core.locking import reread
from tournaments.core.names import name_key
from tournaments.core.refusals import Refused
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.models import Entry, Event, Official, Player, Seat, Series, TeamMember
from tournaments.models.league import SquadMember
from tournaments.models.seating import SeatingSetup
from tournaments.seating.optimiser.sizes import Seating
from tournaments.seating.optimiser.wishes import Wishes

BY_RANK = (Series.Method.STANDINGS, Series.Method.SEASON)


def playing(event: Event) -> QuerySet[Entry]:
    return event.entries.filter(status=Entry.Status.PLAYING)


def setup_of(event: Event) -> SeatingSetup:
    return SeatingSetup.objects.filter(event=event).first() or SeatingSetup(event=event)


def wishes_for(series: Series) -> Wishes:
    """By entry id. Seating by rank is meant to bring the best together again, so it forgets who met, unless told."""
    event = series.event
    rows = list(playing(event).values_list("pk", "player", "player__home_club", "pinned_table"))
    entry_of = {player: entry for entry, player, _club, _pin in rows}
    squads = SquadMember.objects.filter(team__sides__match__event=event).values_list("team", "player")
    remembers = series.method not in BY_RANK or setup_of(event).mix_by_rank
    return Wishes(
        players=list(entry_of.values()),
        pairs=[(entry_of[one], entry_of[other]) for one, other in _pairs(event) if {one, other} <= entry_of.keys()],
        teams=[
            *_grouped(TeamMember.objects.filter(team__event=event).values_list("team", "entry")),
            *_grouped((team, entry_of[player]) for team, player in squads if player in entry_of),
        ],
        clubs={entry: name_key(club) for entry, _player, club, _pin in rows if event.keep_clubs_apart},
        pins={entry: pin for entry, _player, _club, pin in rows if pin},
        other_series=earlier_seatings(series) if remembers else [],
        prefer_threes=event.prefer_threes,
    )


def earlier_seatings(series: Series) -> list[Seating]:
    seats = Seat.objects.filter(series__event=series.event_id, series__number__lt=series.number)
    by_series: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    in_order = seats.order_by("series__number", "game_list__table", "number")
    for earlier, game_list, entry in in_order.values_list("series", "game_list", "entry"):
        if game_list:
            by_series[earlier][game_list].append(entry)
    return [list(tables.values()) for tables in by_series.values()]


def tables_in(series: Series) -> Seating:
    seats = series.seats.filter(game_list__isnull=False).order_by("game_list__table", "number")
    return _grouped(seats.values_list("game_list__table", "entry"))


def _grouped(members: Iterable[tuple[int, int]]) -> list[list[int]]:
    groups = defaultdict(list)
    for group, member in members:
        groups[group].append(member)
    return list(groups.values())


def _pairs(event: Event) -> list[tuple[int, int]]:
    links = Player.kept_apart.through.objects.filter(from_player__club=event.club_id)
    return [(one, other) for one, other in links.values_list("from_player", "to_player") if one < other]


def named_pairs(event: Event) -> list[tuple[Player, Player]]:
    """The pairs to keep apart of whom both have entered."""
    pairs = _pairs(event)
    players = Player.objects.filter(entries__event=event, kept_apart__isnull=False).distinct().in_bulk()
    return [(players[one], players[other]) for one, other in pairs if {one, other} <= players.keys()]


@done_by(DIRECTOR)
def keep_apart(event: Event, one: Player, other: Player, by: Official) -> None:
    """Holds for all of the club's events."""
    if one == other:
        raise Refused(_("Bitte wählen Sie zwei verschiedene Spieler."), "other")
    with changing(event.pk):
        one.kept_apart.add(other)
        record(event.pk, by, phrase("wird von einem anderen Spieler getrennt gesetzt"), one)


@done_by(DIRECTOR)
def allow_together(event: Event, one: Player, other: Player, by: Official) -> None:
    with changing(event.pk):
        one.kept_apart.remove(other)
        record(event.pk, by, phrase("Trennung von einem anderen Spieler aufgehoben"), one)


@done_by(DIRECTOR)
def pin(entry: Entry, table: int | None, by: Official) -> None:
    with changing(entry.event_id):
        reread(entry)
        Entry.objects.filter(pk=entry.pk).update(pinned_table=table)
        action = phrase("fester Tisch %(table)s", table=table) if table else phrase("kein fester Tisch mehr")
        record(entry.event_id, by, action, entry.player)


@done_by(DIRECTOR)
def set_mixing(event: Event, mix_by_rank: bool, by: Official) -> None:
    with changing(event.pk):
        SeatingSetup.objects.update_or_create(event=event, defaults={"mix_by_rank": mix_by_rank})
