from django.http import HttpRequest, HttpResponse

from tournaments.domain.rankings.ranking_sheet import ranking_sheet
from tournaments.files.list_sheet import list_sheet
from tournaments.models import GameList
from tournaments.views.access import ANY_OFFICIAL, Request, event_by_key, for_officials
from tournaments.views.downloads import sheet_response


def export_ranking(request: HttpRequest, key: str) -> HttpResponse:
    return sheet_response(ranking_sheet(event_by_key(key)), request.GET.get("format", "xlsx"))


@for_officials(GameList, ANY_OFFICIAL)
def export_list(request: Request, game_list: GameList) -> HttpResponse:
    return sheet_response(list_sheet(game_list), request.GET.get("format", "xlsx"))
