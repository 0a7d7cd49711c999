"""Making people anonymous again, after a file from before has brought their names back."""

from collections import defaultdict
from datetime import datetime

from tournaments.clubs.anonymity import Eraser, club_texts, erase_player, erase_texts, uuids_of
from tournaments.clubs.masks import Vocabulary, mask
from tournaments.clubs.members import events_of
from tournaments.models import Club, Player
from tournaments.models.erasure import Erasure
from tournaments.models.player import FormerUuid


def remember_the_anonymous(club: Club) -> None:
    """Those who were made anonymous elsewhere have no erasure here yet."""
    known = {uuid for erasure in club.erasures.all() for uuid in erasure.uuids}
    for player in club.players.filter(is_anonymous=True):
        if str(player.uuid) not in known:
            club.erasures.create(uuids=uuids_of(player), alias=player.last_name)


def office_alias(club: Club, name: str) -> str:
    """What the official of that name is called since he was made anonymous; empty if he was not."""
    offices = club.erasures.exclude(office_names=[]).values_list("office_names", "alias")
    return next((alias for names, alias in offices if mask(name) in names), "")


def erase_again(club: Club, written_at: datetime) -> None:
    """A file that lacks a person's record can still name him, if it was written before he was erased."""
    records = _records_by_uuid(club)
    due = []
    for erasure in club.erasures.order_by("pk"):
        players = list(club.players.filter(pk__in=[pk for uuid in erasure.uuids for pk in records[uuid]]))
        named = [player for player in players if not player.is_anonymous]
        if named or (not players and written_at < erasure.at):
            due.append((erasure, named))
    vocabulary = Vocabulary(club_texts(club) if due else ())
    for erasure, named in due:
        _erase(club, erasure, named, vocabulary)


def _records_by_uuid(club: Club) -> dict[str, list[int]]:
    former = FormerUuid.objects.filter(player__club=club).values_list("uuid", "player")
    records = defaultdict(list)
    for uuid, pk in (*club.players.values_list("uuid", "pk"), *former):
        records[str(uuid)].append(pk)
    return records


def _erase(club: Club, erasure: Erasure, players: list[Player], vocabulary: Vocabulary) -> None:
    """First the names that he had when he was erased, then those in the file, which may be older."""
    details = {name: vocabulary.unmask(getattr(erasure, name)) for name in ("first_name", "last_name", "member_number")}
    nicknames = [vocabulary.unmask(name) for name in erasure.nicknames]
    events = {pk for player in players for pk in events_of(player).values_list("pk", flat=True)}
    as_erased, is_official = Player(club=club, **details), bool(erasure.office_names)
    erasers = [Eraser(as_erased, nicknames, erasure.alias, events, is_official)]
    erasers += [Eraser(player, (), erasure.alias, events, is_official) for player in players]
    for eraser in erasers:
        erase_texts(club, eraser)
    for player in players:
        erase_player(player, erasure.alias)
