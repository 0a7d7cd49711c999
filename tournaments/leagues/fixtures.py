"""Running a league: teams, squads, fixtures and match days."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from tournaments.core.changes import changing
from tournaments.core.locking import changing_club, reread
from tournaments.core.refusals import Refused, check_seen
from tournaments.core.rights import DESK, DIRECTOR, done_by
from tournaments.core.seen import changed_meanwhile, fingerprint
from tournaments.events.entries import enter_players
from tournaments.events.setup import create_event
from tournaments.models import Club, Entry, Event, Official, Preset
from tournaments.models.league import MOST_SERIES, League, LeagueTeam, Match, MatchTeam, SquadMember
from tournaments.seating.optimiser.fixtures import TEAM_SIZE, fixture_plan

FEWEST_TEAMS, MOST_TEAMS = 3, 64
MAX_TEAM_NAME = 100


def league_seen(league: League) -> int:
    return fingerprint(league.name, league.match_days, league.series_a_day, _team_names(league)) if league.pk else 0


def _team_names(league: League) -> list[str]:
    return list(league.teams.values_list("name", flat=True))


def _check_league_seen(league: League, seen: int | None) -> None:
    now = _("%(name)s mit %(days)s Spieltagen zu %(series)s Serien: %(teams)s") % {
        "name": league.name,
        "days": league.match_days,
        "series": league.series_a_day,
        "teams": ", ".join(_team_names(league)),
    }
    check_seen(seen, league_seen(league), changed_meanwhile(now))


@done_by(DIRECTOR)
def save_league(league: League, names: Sequence[str], by: Official, seen: int | None = None, **settings: Any) -> League:
    """Store it with these teams. Other teams or match days mean new fixtures, which only an unplayed league gets."""
    _check_names(names)
    with changing_club(league.club_id):
        if league.pk:
            reread(league)
            _check_league_seen(league, seen)
        days_before = league.match_days
        vars(league).update(settings)
        league.save()
        known = {team.name: team for team in league.teams.all()}
        if known.keys() != set(names) or days_before != league.match_days:
            _check_unplayed(league, _("Mannschaften und Spieltage stehen fest, sobald ein Spieltag angelegt ist."))
            league.teams.exclude(name__in=names).delete()
            _plan(league, [(known.get(name) or league.teams.create(name=name)).pk for name in names])
    return league


def _check_names(names: Sequence[str]) -> None:
    if not FEWEST_TEAMS <= len(names) <= MOST_TEAMS:
        message = _("Eine Liga hat %(fewest)s bis %(most)s Mannschaften, hier stehen %(count)s.")
        raise Refused(message % {"fewest": FEWEST_TEAMS, "most": MOST_TEAMS, "count": len(names)}, "teams")
    if max(map(len, names)) > MAX_TEAM_NAME:
        raise Refused(_("Ein Name darf höchstens %(count)s Zeichen haben.") % {"count": MAX_TEAM_NAME}, "teams")
    name, times = Counter(names).most_common(1)[0]
    if times > 1:
        raise Refused(_("„%(name)s“ kommt zweimal vor.") % {"name": name}, "teams")


def _check_unplayed(league: League, message: str) -> None:
    if MatchTeam.objects.filter(match__league=league).exclude(match__event=None, typed_sums=[]).exists():
        raise Refused(message)


def _plan(league: League, teams: list[int]) -> None:
    league.matches.all().delete()
    groups = [
        (Match(league=league, day=day, group=number), group)
        for day, groups in enumerate(fixture_plan(teams, league.match_days), 1)
        for number, group in enumerate(groups, 1)
    ]
    Match.objects.bulk_create(match for match, _group in groups)
    MatchTeam.objects.bulk_create(MatchTeam(match=match, team_id=team) for match, group in groups for team in group)


@done_by(DIRECTOR)
def delete_league(league: League, by: Official) -> None:
    with changing_club(league.club_id):
        reread(league)
        _check_unplayed(league, _("Diese Liga hat schon Spieltage oder Ergebnisse und lässt sich nicht löschen."))
        league.delete()


@done_by(DIRECTOR)
def rename_team(team: LeagueTeam, name: str, by: Official) -> None:
    with changing_club(team.league.club_id):
        reread(team)
        if team.league.teams.exclude(pk=team.pk).filter(name=name).exists():
            raise Refused(_("„%(name)s“ kommt zweimal vor.") % {"name": name}, "name")
        LeagueTeam.objects.filter(pk=team.pk).update(name=name)


@done_by(DIRECTOR)
def drop_from_squad(member: SquadMember, by: Official) -> None:
    with changing_club(member.team.league.club_id):
        team = member.team_id
        match_days = Q(event__match__sides__team=team) | Q(event__former_match__sides__team=team)
        if Entry.objects.filter(match_days, player=member.player_id).exists():
            message = _("%(name)s war an einem Spieltag aufgestellt und bleibt deshalb im Kader.")
            raise Refused(message % {"name": member.player})
        member.delete()


@done_by(DIRECTOR)
def host_match(match: Match, day: date, by: Official) -> Event:
    with changing_club(match.league.club_id):
        event = create_event(match.league.club, str(Preset.LEAGUE_DAY.label), day, Preset.LEAGUE_DAY, by)
        play_match_at(event, match, by)
    return event


def open_matches(club: Club) -> QuerySet[Match]:
    """Those that are neither an event nor typed in."""
    typed = MatchTeam.objects.exclude(typed_sums=[]).values("match")
    return Match.objects.filter(league__club=club, event=None).exclude(pk__in=typed)


@done_by(DIRECTOR)
def single_match(event: Event, names: Sequence[str], by: Official) -> Match:
    """For a match day whose league is kept elsewhere: a league of these teams and this one day."""
    if not FEWEST_TEAMS <= len(names) <= TEAM_SIZE:
        raise Refused(_("An einem Ligaspieltag treffen sich drei oder vier Mannschaften."), "teams")
    name = f"{event.name[:48]} {date_format(event.date, 'SHORT_DATE_FORMAT')}"
    league = League(club=event.club, name=name, match_days=1, series_a_day=min(event.planned_series, MOST_SERIES))
    return save_league(league, names, by).matches.get()


@done_by(DIRECTOR)
def play_match_at(event: Event, match: Match, by: Official) -> None:
    """The first four of each squad are lined up, until the director says otherwise."""
    with changing_club(event.club_id), changing(event.pk):
        reread(event)
        if event.series.exists() or Match.objects.filter(event=event).exists():
            raise Refused(_("Die Mannschaften dieses Turniers stehen schon fest."))
        _check_not_hosted(match)
        if any(side.typed_sums for side in match.sides.all()):
            raise Refused(_("Für diese Gruppe sind schon Summen eingetragen. Bitte leeren Sie sie zuerst."))
        match.event = event
        match.save(update_fields=["event"])
        event.name, event.planned_series = _event_name(event, match), match.league.series_a_day
        event.save(update_fields=["name", "planned_series"])
        named = SquadMember.objects.filter(player__is_anonymous=False).select_related("player")
        squads = (named.filter(team=side.team_id)[:TEAM_SIZE] for side in match.sides.all())
        enter_players(event, [member.player for squad in squads for member in squad], by)


def _event_name(event: Event, match: Match) -> str:
    """A name that the director chose stays, unless it was copied from another match day."""
    league = match.league
    chosen = event.name != str(Preset.LEAGUE_DAY.label) and not event.name.startswith(f"{league.name}, ")
    if chosen or league.name.startswith(event.name):
        return event.name
    name = _("%(league)s, %(day)s. Spieltag, Gruppe %(group)s")
    return name % {"league": league.name, "day": match.day, "group": match.group}


def sums_seen(sides: Iterable[MatchTeam]) -> int:
    return fingerprint(*(side.typed_sums for side in sides))


def _sums_in_words(side: MatchTeam) -> str:
    return f"{side.team}: " + (", ".join("–" if each is None else str(each) for each in side.typed_sums) or "–")


@done_by(DESK)
def type_sums(match: Match, sums: Mapping[int, Sequence[int | None]], by: Official, seen: int | None = None) -> None:
    """By team id and series, with None where a team did not play. For a group that met elsewhere."""
    with changing_club(match.league.club_id):
        _check_not_hosted(match)
        sides = list(match.sides.select_related("team"))
        check_seen(seen, sums_seen(sides), changed_meanwhile("; ".join(map(_sums_in_words, sides))))
        for side in sides:
            typed = list(sums[side.team_id])
            side.typed_sums = typed if any(each is not None for each in typed) else []
            side.save(update_fields=["typed_sums"])


def _check_not_hosted(match: Match) -> None:
    reread(match)
    if match.event_id:
        raise Refused(_("Diese Gruppe spielt hier. Ihre Summen kommen aus den Spiellisten."))
