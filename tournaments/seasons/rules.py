"""Setting a season up: its rule, in options and in words, and its events."""

from collections.abc import Collection, Iterator
from decimal import Decimal
from typing import Any

from django.db.models import Q
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record
from tournaments.core.locking import changing_club, reread
from tournaments.core.refusals import Refused, check_seen
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.seen import check_settings, fingerprint
from tournaments.models import Club, Official, Season

MAX_SEASONS = 500
OPTIONS = (
    "measure",
    "min_series",
    "shortfall",
    "min_nights",
    "best",
    "drops_at",
    "bonus",
    "bonus_from",
    "series_tables",
    "with_guests",
)
SETTINGS = ("name", *OPTIONS, "listed")
STARTING_POINTS: dict[str, tuple[Any, dict[str, Any]]] = {
    "average": (gettext_lazy("Schnitt aller Serien, gewertet ab 24 Serien"), {"min_series": 24}),
    "zeros": (
        gettext_lazy("Schnitt; was an 24 Serien fehlt, zählt null"),
        {"min_series": 24, "shortfall": Season.Shortfall.ZEROS},
    ),
    "drops": (
        gettext_lazy("Schnitt ab 25 Serien, mit Streichergebnissen"),
        {"min_series": 25, "drops_at": [30, 35, 40, 45, 50]},
    ),
    "bonus": (
        gettext_lazy("Schnitt mit Bonus für fleißige Spieler, ab 40 Serien"),
        {"min_series": 40, "bonus": Decimal("0.5"), "bonus_from": 50},
    ),
    "cup": (
        gettext_lazy("Erste Serie Meisterschaft, zweite Pokal, ab 20 Abenden"),
        {"min_nights": 20, "series_tables": [gettext_lazy("Meisterschaft"), gettext_lazy("Pokal")]},
    ),
    "best": (gettext_lazy("Summe der besten 20 Serien"), {"measure": Season.Measure.SUM, "best": 20}),
}


def rule_of(season: Season) -> dict[str, Any]:
    return {name: getattr(season, name) for name in OPTIONS}


def starting_rule(name: str) -> dict[str, Any]:
    rule = rule_of(Season(**STARTING_POINTS[name][1]))
    return rule | {"series_tables": [str(table) for table in rule["series_tables"]]}


@done_by(DIRECTOR)
def create_season(club: Club, name: str, by: Official, **rule: Any) -> Season:
    with changing_club(club.pk):
        if club.seasons.count() >= MAX_SEASONS:
            raise Refused(_("Ein Verein kann höchstens %(count)s Jahreswertungen haben.") % {"count": MAX_SEASONS})
        return club.seasons.create(name=name, **rule)


@done_by(DIRECTOR)
def change_season(season: Season, by: Official, seen: int | None = None, **settings: Any) -> None:
    with changing_club(season.club_id):
        reread(season)
        check_settings(season, SETTINGS, settings, seen)
        Season.objects.filter(pk=season.pk).update(**settings)
    season.refresh_from_db()


@done_by(DIRECTOR)
def delete_season(season: Season, by: Official) -> None:
    """Its events and their results stay."""
    with changing_club(season.club_id):
        season.delete()


def choice_seen(season: Season) -> int:
    return fingerprint(*season.events.filter(binned_at=None).order_by("pk").values_list("pk", flat=True))


@done_by(DIRECTOR)
def choose_events(season: Season, event_ids: Collection[int], by: Official, seen: int | None = None) -> None:
    """An event belongs to one season, so choosing it takes it from another."""
    with changing_club(season.club_id):
        reread(season)
        moved = _("Die Auswahl wurde inzwischen geändert. Angekreuzt ist, was jetzt zählt.")
        check_seen(seen, choice_seen(season), moved)
        chosen, present = Q(pk__in=event_ids), Q(season=season)
        for pk in list(season.club.events.filter(chosen ^ present, binned_at=None).values_list("pk", flat=True)):
            with changing(pk):
                season.club.events.filter(pk=pk).update(season=season if pk in event_ids else None)
                record(pk, by, phrase("Zuordnung zur Jahreswertung geändert"))


def rule_in_words(season: Season) -> Iterator[str]:
    yield _("Es zählt die Summe der Serien.") if season.measure == Season.Measure.SUM else _("Es zählt der Schnitt.")
    if season.best:
        yield _("Nur die besten %(count)s Serien zählen.") % {"count": season.best}
    if season.drops_at:
        counts = ", ".join(map(str, season.drops_at))
        yield _("Bei %(counts)s Serien wird jeweils das schlechteste Ergebnis gestrichen.") % {"counts": counts}
    if season.bonus:
        gaps = {"bonus": number_format(season.bonus, 2), "count": season.bonus_from}
        yield _("Jede Serie über %(count)s bringt %(bonus)s Punkte, jede darunter kostet so viel.") % gaps
    if season.min_series and season.shortfall == Season.Shortfall.ZEROS:
        yield _("Was an %(count)s Serien fehlt, zählt null.") % {"count": season.min_series}
    elif season.min_series:
        yield _("Einen Rang gibt es ab %(count)s Serien.") % {"count": season.min_series}
    if season.min_nights:
        yield _("Einen Rang gibt es ab %(count)s Spielabenden.") % {"count": season.min_nights}
    if not season.with_guests:
        yield _("Gäste werden nicht mitgewertet.")
