"""Teams, tandems and mixed pairs within one event."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record
from tournaments.core.locking import reread
from tournaments.core.refusals import Refused, check_seen
from tournaments.core.rights import DESK, done_by
from tournaments.core.seen import changed_meanwhile, fingerprint
from tournaments.models import Entry, Event, Official, Sex, Team, TeamMember

SIZES: dict[str, int] = {Team.Kind.TEAM: 4, Team.Kind.TANDEM: 2, Team.Kind.MIXED: 2}


@done_by(DESK)
def save_team(
    team: Team, name: str, members: Sequence[Entry], substitute: Entry | None, by: Official, seen: int | None = None
) -> Team:
    """Form a team or change it. The first of its kind brings its side ranking along."""
    everyone = [*members, *filter(None, [substitute])]
    with changing(team.event_id):
        if team.pk:
            reread(team)
            _check_team_seen(team, seen)
        reread(*everyone)
        _check_size(team.kind, members, substitute)
        _check_free(team, everyone)
        if team.kind == Team.Kind.MIXED:
            _check_mixed(members)
        team.name = name
        team.save()
        team.members.all().delete()
        TeamMember.objects.bulk_create(
            TeamMember(team=team, entry=entry, is_substitute=entry is substitute) for entry in everyone
        )
        _ensure_ranking(team.event, team.kind)
        numbers = ", ".join(str(entry.start_number) for entry in everyone)
        record(team.event_id, by, phrase("Aufstellung gespeichert: Startnummern %(numbers)s", numbers=numbers))
    return team


def team_seen(team: Team) -> int:
    return fingerprint(team.name, *team.members.values_list("entry", "is_substitute")) if team.pk else 0


def _check_team_seen(team: Team, seen: int | None) -> None:
    names = [team.name, *(str(member.entry.player) for member in team.members.select_related("entry__player"))]
    check_seen(seen, team_seen(team), changed_meanwhile(", ".join(filter(None, names))))


def _check_size(kind: str, members: Sequence[Entry], substitute: Entry | None) -> None:
    if kind == Team.Kind.TEAM and len(members) not in (3, 4):
        raise Refused(_("Eine Mannschaft hat vier Spieler, notfalls drei, und höchstens einen Ersatzspieler."))
    if kind != Team.Kind.TEAM and (len(members) != 2 or substitute):
        raise Refused(_("Dazu gehören genau zwei Spieler."))


def _check_free(team: Team, entries: Sequence[Entry]) -> None:
    if len({entry.pk for entry in entries}) < len(entries):
        raise Refused(_("Ein Spieler ist doppelt angegeben."))
    others = TeamMember.objects.filter(entry__in=entries, team__kind=team.kind).exclude(team=team.pk or 0)
    if taken := others.first():
        raise Refused(_("%(name)s ist in dieser Wertung schon anderswo aufgestellt.") % {"name": taken.entry.player})


def _check_mixed(pair: Sequence[Entry]) -> None:
    """A guest's sex is seldom recorded, so only a pair that is known not to be mixed is refused."""
    if {entry.player.sex for entry in pair} in ({Sex.FEMALE}, {Sex.MALE}):
        raise Refused(_("Im Mixed spielen eine Frau und ein Mann."))


def _ensure_ranking(event: Event, kind: str) -> None:
    if not event.side_rankings.filter(kind=kind).exists():
        event.side_rankings.create(kind=kind, name=str(Team.Kind(kind).label))


@done_by(DESK)
def disband_team(team: Team, by: Official) -> None:
    with changing(team.event_id):
        reread(team)
        if team.prizes.exists():
            raise Refused(_("Diese Aufstellung hat schon einen Preis bekommen."))
        record(team.event_id, by, phrase("Aufstellung aufgelöst"), note=team.name)
        team.delete()
