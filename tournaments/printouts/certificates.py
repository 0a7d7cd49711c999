"""A certificate for each of the best."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from reportlab.lib.colors import Color, HexColor, black

from skat.rules.phrases import signed
from tournaments.clubs.crest import crest_png
from tournaments.exchange.pdf.paper import Paper, Type
from tournaments.models import Event, Player
from tournaments.models.side_ranking import SideRanking
from tournaments.results.ranking import Standing
from tournaments.results.side_rankings import Placing, main_table, side_table

FELT, GOLD, RED = HexColor("#143d2e"), HexColor("#c8962e"), HexColor("#b8161d")
CENTRE, ROOM = 105.0, 160.0
CREST_SIDE = 32.0


@dataclass(frozen=True)
class Honour:
    rank: int
    name: str
    below_name: str  # a player's club, or a team's members
    result: str
    provisional: bool


def honours(event: Event, side: SideRanking | None, places: int) -> list[Honour]:
    """With whole names, as a certificate goes into its owner's hand."""
    placings = (side_table(side) if side else main_table(event)).rows
    names = {player.pk: str(player) for player in Player.objects.filter(entries__event=event)}

    def name_of(row: Standing) -> str:
        return names.get(row.player_id, row.name)

    return [
        Honour(
            each.rank,
            each.standing.name if each.team_id else name_of(each.standing),
            ", ".join(map(name_of, each.members)) if each.team_id else each.standing.club,
            _result(each),
            each.rank_provisional,
        )
        for each in placings
        if each.rank and each.rank <= places
    ]


def _result(placing: Placing) -> str:
    gaps = {"points": signed(placing.standing.total), "table": placing.table_points}
    if placing.table_points:
        return _("mit %(table)s Tischpunkten und %(points)s Punkten") % gaps
    return _("mit %(points)s Punkten") % gaps


def certificates_pdf(
    event: Event, honoured: Sequence[Honour], contest: str, progress: Callable[[int, int], None]
) -> bytes:
    paper, crest = Paper(event.name), crest_png(event.club_id)
    for done, honour in enumerate(honoured):
        progress(done, len(honoured))
        paper.stamp("certificate", partial(_border_and_event, paper, event, contest, bool(crest)))
        if crest:
            paper.crest(crest, CENTRE - CREST_SIDE / 2, 20, CREST_SIDE)
        _centred(paper, 132, honour.name, Type(34, bold=True))
        _centred(paper, 143, honour.below_name, Type(15))
        _centred(paper, 180, _("%(rank)s. Platz") % {"rank": honour.rank}, Type(48, bold=True), FELT)
        _centred(paper, 194, honour.result, Type(18))
        if honour.provisional:
            _centred(paper, 208, _("Dieser Platz ist vorläufig."), Type(16, bold=True), RED)
        paper.turn()
    return paper.pdf()


def _centred(paper: Paper, y: float, text: str, type_: Type, colour: Color = black) -> None:
    paper.canvas.setFillColor(colour)
    paper.write(CENTRE, y, text, type_, "centre", ROOM)


def _border_and_event(paper: Paper, event: Event, contest: str, has_crest: bool) -> None:
    for inset, colour, weight in ((12, FELT, 4), (15, GOLD, 1.2)):
        paper.canvas.setStrokeColor(colour)
        paper.frame(inset, inset, paper.width - 2 * inset, paper.height - 2 * inset, weight)
    paper.rule(75, 111, 135, 111, 1.2)
    offsets, y = ((-44, -28, 28, 44), 40) if has_crest else ((-24, -8, 8, 24), 44)
    for offset, suit, colour in zip(offsets, "♣♠♥♦", (black, FELT, RED, GOLD), strict=True):
        paper.canvas.setFillColor(colour)
        paper.canvas.setFont("ZapfDingbats", 30)  # every PDF reader has it, and our own font lacks the suits
        paper.canvas.drawCentredString(*paper.point(CENTRE + offset, y), suit)
    _centred(paper, 74, _("Urkunde"), Type(64, bold=True), FELT)
    _centred(paper, 91, event.name, Type(22))
    _centred(paper, 101, contest, Type(18, bold=True))
    _centred(paper, 226, f"{event.club.name} · {date_format(event.date)}", Type(14))
    paper.canvas.setStrokeColor(black)
    paper.rule(70, 258, 140, 258)
    _centred(paper, 264, _("Spielleitung"), Type(12))
