"""A game's page: its facts, the reasons for its score, and what it said before each change."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _

from skat.rules.alignment import is_same
from skat.rules.facts import BLAMELESS, Ending, Facts
from skat.rules.names import BOOK_NAMES, BROKEN_OFF, ENDING_NAMES, FIELD_NAMES, with_matadors
from skat.rules.statements import Line, Statement
from skat.rules.verdict import Status
from tournaments.lists.bars import named_verdict
from tournaments.lists.corrections import authority_of, why_unchangeable, why_unstrikable
from tournaments.lists.rows import rescored
from tournaments.lists.statements import why_outranked
from tournaments.lists.views.games.visits import Visit
from tournaments.models import Game, GameStatement, PhoneGame
from tournaments.web.access import Request, event_by_key

SAID_ABOVE = (  # in the game's name, or beside it
    *("game", "matadors", "hand", "schneider_announced", "schwarz_announced", "ouvert"),
    *("house", "kontra", "re", "pushes", "jungfrau", "durchmarsch", "tied_with"),
)
Change = tuple[GameStatement, Statement, Statement]  # with what stood before, and after


def game_page(request: Request, visit: Visit, line: Line) -> HttpResponse:
    context = {
        "back": visit.list_url,
        "public": False,
        "locked": why_unchangeable(line, visit.by) or visit.locked,
        "may_strike": may_strike(visit, line),
        "may_object": may_object(visit, line),
    }
    return render(request, "lists/games/game.html", _context(visit, line) | context)


def public_game(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    event = event_by_key(key)
    games = Game.objects.filter(game_list__series__event=event).select_related("game_list__series__event")
    game = get_object_or_404(games, pk=pk)
    visit = Visit(game.game_list, None)
    context = {"event": event, "frame": "public.html", "back": reverse("ranking", args=[key]), "public": True}
    line = visit.line(game)
    whole = _context(visit, line)
    return render(request, "lists/games/game.html", whole | _without_offences(line, whole["changes"]) | context)


def _without_offences(line: Line, changes: list[Change]) -> dict[str, Any]:
    """The page names the players, so it says what was scored and never who did wrong."""
    # A bar, or a ruling that was upheld, is a change that left the game as it was.
    shown: dict[str, Any] = {
        "barred": [],
        "changes": [each for each in changes if each[1].repeated() != each[2].repeated()],
    }
    if not line.verdict or line.verdict.status not in (Status.SCORED, Status.PASSED):
        return shown | {"judged": None, "rows": []}
    if line.facts.ending in BLAMELESS:
        return shown
    of_the_house = tuple(reason for reason in line.verdict.reasons if not reason.cited)
    bare = line.verdict.model_copy(update={"reasons": of_the_house, "other_reading": None})
    return shown | {"judged": bare, "rows": [(FIELD_NAMES["ending"].render(_), BROKEN_OFF.render(_))]}


def may_strike(visit: Visit, line: Line) -> bool:
    return not (visit.locked or why_unstrikable(visit.ledger, line, visit.by))


def may_object(visit: Visit, line: Line) -> bool:
    return bool(line.number and not (visit.locked or line.disputed) and why_outranked(line, authority_of(visit.by)))


def _context(visit: Visit, line: Line) -> dict[str, Any]:
    rows = list(GameStatement.objects.filter(game=line.pk).select_related("by"))
    said = {each.position: each for each in line.statements}
    number = line.number or line.standing.number or 1
    names = visit.names(number)
    dropped = PhoneGame.objects.filter(game=line.pk, fate=PhoneGame.Fate.DROPPED).select_related("settled_by")
    overruled = [(row, visit.ledger.as_statement(row)) for row in dropped]
    return visit.context | {
        "game": line,
        "number": number,
        "names": names,
        "barred": [names[seat] for seat in line.barred],
        "judged": named_verdict(visit.game_list, line),
        "rescored": rescored(line, rows),
        "rows": _rows(line.facts) if line.verdict else [],
        "asked": any(line in question.lines for question in visit.ledger.tally.questions),
        "first": rows[0],
        "overruled": [(row, each) for row, each in overruled if not is_same(each, line.standing)],
        # A first statement with a reason, such as an insertion, changed the list too.
        "changes": [
            (row, said.get(row.saw or 0, Statement()), said[row.position])
            for row in reversed(rows)
            if row.position in said and (row is not rows[0] or row.reason)
        ],
    }


def _rows(facts: Facts) -> list[tuple[str, str]]:
    """All that was entered beyond the game's name."""
    given = {*facts.model_dump(exclude_defaults=True), "rules", "ending"} - set(SAID_ABOVE)
    if facts.ending is Ending.RAMSCH:
        given -= {"ending", "rules"}  # no book knows it
    if facts.ending is not Ending.PASSED:
        given -= {"bock"}
    return [
        (label.render(_), _shown(name, getattr(facts, name))) for name, label in FIELD_NAMES.items() if name in given
    ]


def _shown(name: str, value: Any) -> str:
    match name:
        case "rules":
            return BOOK_NAMES[value].render(_)
        case "ending":
            return ENDING_NAMES[value].render(_)
        case "charged_as":
            return with_matadors(value.game, value.matadors).render(_)
        case "claimed":
            return FIELD_NAMES[value].render(_)
    if isinstance(value, bool | str):
        return _("ja") if value else _("nein")
    return str(value)
