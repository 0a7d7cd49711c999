"""A club's members and guests."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from tournaments.core.changes import touch
from tournaments.core.locking import changing_club, reread
from tournaments.core.names import name_key
from tournaments.core.refusals import Refused
from tournaments.core.rights import DESK, DIRECTOR, done_by
from tournaments.core.search import fold, matching
from tournaments.models import Club, Event, Official, Player, Substitution

MAX_PLAYERS = 100_000


def check_room(club: Club, more: int) -> None:
    if club.players.count() + more > MAX_PLAYERS:
        raise Refused(_("Ein Verein kann höchstens %(count)s Mitglieder und Gäste führen.") % {"count": MAX_PLAYERS})


def events_of(player: Player) -> QuerySet[Event]:
    stood_in = Substitution.objects.filter(player=player).values("game_list__series__event")
    return Event.objects.filter(Q(pk__in=player.entries.values("event")) | Q(pk__in=stood_in))


def events_expecting(player: Player) -> QuerySet[Event]:
    return Event.objects.filter(pk__in=player.announcements.values("event"))


@done_by(DESK)
def add_member(club: Club, by: Official, **fields: Any) -> Player:
    with changing_club(club.pk):
        check_room(club, 1)
        return club.players.create(**fields)


@done_by(DESK)
def change_member(player: Player, by: Official, **fields: Any) -> None:
    with changing_club(player.club_id):
        reread(player)
        if player.is_anonymous:
            raise Refused(_("Diese Person ist anonym und lässt sich nicht mehr ändern."))
        Player.objects.filter(pk=player.pk).update(**fields)
        touch(events_of(player) | events_expecting(player))
        reread(player)


@done_by(DESK)
def change_members(changes: Mapping[Player, Mapping[str, Any]], by: Official) -> None:
    with changing_club(by.club_id):
        for player, fields in changes.items():
            change_member(player, by, **fields)


@done_by(DIRECTOR)
def delete_member(player: Player, by: Official) -> None:
    with changing_club(player.club_id):
        reread(player)
        if events_of(player).exists():
            raise Refused(_("Wer an einem Turnier teilnimmt, lässt sich nicht löschen, aber anonym machen."))
        touch(events_expecting(player))
        player.delete()


def namesakes(club: Club, first_name: str, last_name: str) -> QuerySet[Player]:
    key = name_key(f"{first_name} {last_name}")
    names = club.players.values_list("pk", "first_name", "last_name")
    return club.players.filter(pk__in=[pk for pk, first, last in names if name_key(f"{first} {last}") == key])


def search_members(players: QuerySet[Player], query: str) -> list[int]:
    """The ids of those whom every word fits, by last name. In Python, since SQLite knows no umlauts."""
    rows = players.order_by().values_list("pk", "last_name", "first_name", "home_club", "member_number")
    found = matching(list(rows), query, lambda row: " ".join(row[1:]))
    return [row[0] for row in sorted(found, key=lambda row: (fold(row[1] or row[2]), fold(row[2]), row[0]))]
