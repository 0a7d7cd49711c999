from functools import partial
from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _

from skat.rules.facts import Book
from tournaments.domain.imports.game_lists import import_games
from tournaments.domain.imports.imported import ListedGame, Person, Result
from tournaments.domain.imports.members import enter_arrivals, import_members
from tournaments.domain.imports.past_events import Days, import_results
from tournaments.domain.seasons.rules import create_season
from tournaments.files.game_lists import read_game_list
from tournaments.files.members import read_members
from tournaments.files.series_totals import read_series_totals
from tournaments.models import Club, GameList, Official, Preset
from tournaments.views.access import DESK, DIRECTOR, Request, for_officials
from tournaments.views.jinja import url
from tournaments.views.pages import bound
from tournaments.views.transfer.forms import FileForm, MembersForm, TotalsForm
from tournaments.views.transfer.previews import arrivals_sheet, days_sheet, games_sheet
from tournaments.views.transfer.trial import Outcome, Store, import_page


@for_officials(Club, DESK)
def members(request: Request, club: Club) -> HttpResponse:
    def read(data: dict[str, Any]) -> Store:
        return partial(_store_members, club, request.official, data, *read_members(data["file"]))

    form = bound(MembersForm, request, club=club, initial={"event": request.GET.get("event")})
    return import_page(request, form, read, "transfer/members.html")


def _store_members(club: Club, by: Official, data: dict[str, Any], people: list[Person], notes: list[str]) -> Outcome:
    event = data.get("event")
    # The field of an open tournament does not join the club.
    arrivals = import_members(club, people, as_guests=bool(event and event.preset == Preset.PREISSKAT))
    if event:
        enter_arrivals(event, arrivals, by)
    elif any(person.team for person in people):
        notes.append(_("Mannschaften gehören zu einem Turnier. Sie werden nur gebildet, wenn Sie eines wählen."))
    return Outcome(arrivals_sheet(arrivals), notes, url("entries", event.pk) if event else url("members", club.pk))


@for_officials(Club, DIRECTOR)
def totals(request: Request, club: Club) -> HttpResponse:
    def read(data: dict[str, Any]) -> Store:
        return partial(_store_totals, club, request.official, data, *read_series_totals(data["file"]))

    form = bound(TotalsForm, request, club=club, initial={"season": request.GET.get("season")})
    return import_page(request, form, read, "transfer/totals.html")


def _store_totals(club: Club, by: Official, data: dict[str, Any], results: list[Result], notes: list[str]) -> Outcome:
    season = club.seasons.filter(name=data["new_season"]).first() if data["new_season"] else data["season"]
    if data["new_season"] and not season:
        season = create_season(club, data["new_season"])
    days = import_results(club, results, data["name"], data["day"], season, by)
    then = url("season", season.pk) if season else url("club", club.pk)
    return Outcome(days_sheet(days), [*notes, *_worth_a_look(club, days, data["name"])], then)


def _worth_a_look(club: Club, days: Days, name: str) -> list[str]:
    notes = []
    newcomers = {part.player.key: str(part.player) for parts in days.values() for part in parts if part.is_new}
    if new := sorted(newcomers.values()):
        note = _("Neu angelegt werden: %(names)s. Bitte achten Sie auf Schreibfehler.")
        notes.append(note % {"names": ", ".join(new[:30] + ["…"] * (len(new) > 30))})
    if other := club.events.filter(date__in=days).exclude(name=name).first():
        note = _("Am %(day)s gibt es schon „%(name)s“. Sind es dieselben Ergebnisse, zählen sie doppelt.")
        notes.append(note % {"day": f"{other.date:%d.%m.%Y}", "name": other.name})
    return notes


@for_officials(GameList, DESK)
def games(request: Request, game_list: GameList) -> HttpResponse:
    event = game_list.series.event

    def read(data: dict[str, Any]) -> Store:
        listed = read_game_list(data["file"], game_list.rota, Book(event.rule_book))
        return partial(_store_games, game_list, request.official, *listed)

    return import_page(request, bound(FileForm, request), read, "transfer/list.html", event=event, game_list=game_list)


def _store_games(game_list: GameList, by: Official, listed: list[ListedGame], notes: list[str]) -> Outcome:
    added = import_games(game_list, listed, by)
    return Outcome(games_sheet(game_list, listed, len(added)), notes, url("list", game_list.pk))
