"""Making a person anonymous: in his record and in all free text, without touching a score."""

import re
from collections.abc import Iterable, Iterator, Sequence

from django.apps import apps
from django.db.models import Q, Value

from tournaments.clubs.masks import mask
from tournaments.clubs.members import events_of, namesakes
from tournaments.core.changes import touch
from tournaments.core.locking import changing_club, reread
from tournaments.core.names import PARTICLES, any_spelling
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.models import Club, ClubOwned, Entry, Event, ListPhoto, LogEntry, Official, Player
from tournaments.models.base import FreeText, new_code
from tournaments.models.job import Job
from tournaments.models.team import Team


@done_by(DIRECTOR)
def make_anonymous(player: Player, by: Official, nicknames: Sequence[str] = ()) -> None:
    with changing_club(player.club_id):
        reread(player)
        if player.is_anonymous:
            return
        alias = f"Anonym {player.pk}"
        _remember(player, nicknames, alias)
        events = set(events_of(player).values_list("pk", flat=True))
        erase_texts(player.club, Eraser(player, nicknames, alias, events, player.offices.exists()))
        erase_player(player, alias)
        touch(player.club.events.all())


def _remember(player: Player, nicknames: Sequence[str], alias: str) -> None:
    player.club.erasures.create(
        uuids=uuids_of(player),
        alias=alias,
        first_name=mask(player.first_name),
        last_name=mask(player.last_name),
        member_number=mask(player.member_number),
        nicknames=[mask(name) for name in nicknames],
        office_names=[mask(office.name) for office in player.offices.all()],
    )


def uuids_of(player: Player) -> list[str]:
    return [str(uuid) for uuid in (player.uuid, *player.former_uuids.values_list("uuid", flat=True))]


def erase_player(player: Player, alias: str) -> None:
    player.offices.update(name=alias, player=None)
    player.kept_apart.clear()
    player.announcements.all().delete()
    Job.objects.filter(by__club=player.club_id, state=Job.State.DONE).delete()  # their printouts name him
    _erase_photos(player)
    blank = dict.fromkeys(("first_name", "home_club", "sex", "member_number"), "")
    vars(player).update(blank, last_name=alias, birth_date=None, first_name_only=False)
    vars(player).update(is_anonymous=True, listed=False, key=new_code())
    player.save()


def _erase_photos(player: Player) -> None:
    """Any sheet of his events may have been printed before he was moved, or taken off. Then only the log has him."""
    logged = LogEntry.objects.filter(player=player).values("event")
    his = Q(series__event__in=events_of(player)) | Q(series__event__in=logged) | Q(has_foreign_code=True)
    ListPhoto.objects.filter(his, series__event__club=player.club_id).delete()


def erase_texts(club: Club, eraser: "Eraser") -> None:
    for model, field in _text_fields():
        for pk, text, event_id in _texts_in(model, field, club):
            if (erased := eraser.erase(text, event_id)) != text:
                model._base_manager.filter(pk=pk).update(**{field: erased[:100] if model is Team else erased})


def club_texts(club: Club) -> list[str]:
    return [text for model, field in _text_fields() for _pk, text, _event in _texts_in(model, field, club)]


def _text_fields() -> Iterator[tuple[type[ClubOwned], str]]:
    yield Team, "name"  # a tandem is often called after its players
    for model in apps.get_models():
        if issubclass(model, ClubOwned):
            yield from ((model, field.name) for field in model._meta.fields if isinstance(field, FreeText))


def _texts_in(model: type[ClubOwned], field: str, club: Club) -> list[tuple[int, str, int | None]]:
    """Each with the ids of its row and of its event."""
    rows = model._base_manager.filter(**{model.club_path: club.pk}).exclude(**{field: ""})
    return [(pk, text, event) for pk, text, event in rows.values_list("pk", field, _event_path(model)) if text]


def _event_path(model: type[ClubOwned]) -> str | Value:
    if model is Event:
        return "pk"
    return model.club_path.removesuffix("__club") if model.club_path.endswith("event__club") else Value(0)


class Eraser:
    """Where he took part, any part of his name means him. Elsewhere only the whole name does."""

    def __init__(
        self, player: Player, nicknames: Sequence[str], alias: str, events: set[int], is_official: bool
    ) -> None:
        first, last, self.alias = player.first_name, player.last_name, alias
        whole = [f"{first} {last}", f"{last}, {first}", f"{last} {first}"] if first and last else []
        words = [word for word in re.split(r"[\s-]+", str(player)) if len(word) > 2 and word.lower() not in PARTICLES]
        number = player.member_number if len(player.member_number) > 3 else ""  # a short one may be a score
        parts = [first, last, f"{first[:1]}. {last}" if whole else "", *words, *nicknames, number]
        twins = namesakes(player.club, first, last)
        # A relative's whole name stays as it is.
        others = [
            str(other) for other in player.club.players.exclude(pk__in=twins) if other.first_name and other.last_name
        ]
        relatives = list(filter(_pattern(parts).search, others))
        self.near = _pattern([*whole, *parts], spared=relatives)
        self.far = _pattern(whole, spared=relatives)
        self.own_events = {0, *events}
        self.twins_events = set(Entry.objects.filter(player__in=twins).values_list("event", flat=True))
        self.everywhere = is_official  # an official is named in events that he does not play

    def erase(self, text: str, event_id: int | None) -> str:
        if self.everywhere or (event_id or 0) in self.own_events:
            return self.near.sub(self._replace, text)
        return text if event_id in self.twins_events else self.far.sub(self._replace, text)

    def _replace(self, match: re.Match[str]) -> str:
        return match["spared"] or self.alias


def _pattern(names: Iterable[str], spared: Iterable[str] = ()) -> re.Pattern[str]:
    """Whole words, also in the genitive."""
    return re.compile(rf"(?<!\w)(?:(?P<spared>(?:{_any_of(spared)})s?)|(?:{_any_of(names)})s?)(?!\w)", re.IGNORECASE)


def _any_of(names: Iterable[str]) -> str:
    longest_first = sorted(filter(None, names), key=len, reverse=True)
    return "|".join(r"\s+".join(map(any_spelling, name.split())) for name in longest_first) or "(?!)"
