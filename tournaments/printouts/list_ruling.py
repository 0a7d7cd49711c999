"""The ruling of a game list: what is printed before any name or game."""

from django.utils.translation import gettext as _

from skat.photo.forms import BASE, HOUSE_TICKS, TICKS
from skat.rules.names import FIELD_NAMES
from tournaments.exchange.pdf.paper import Paper, Type
from tournaments.lists.paper.list_form import LEFT, RIGHT, SEATS_RIGHT, SMALL, SUM_ROW, TOP, ListForm

HEAD, SEAT_HEAD = 32.0, 45.0  # where the names and the seats' headings begin
SIGNATURE_ROW = 8.0
THIN, THICK = 0.3, 0.9
LABEL, STRONG = Type(9), Type(10, bold=True)


def rule_form(paper: Paper, form: ListForm) -> None:
    _rule_games(paper, form)
    _rule_columns(paper, form)
    _write_headings(paper, form)
    if form.has_sums:
        _rule_sums(paper, form)
    else:
        paper.write(RIGHT, form.top_of_sum(1), _("Weiter auf dem nächsten Blatt"), LABEL, "right")
    below = form.top_of_sum(len(form.sum_rows) - 1) + SIGNATURE_ROW
    for line, text in enumerate(form.rules, 1):
        paper.write(LEFT, below + line * SMALL.leading, text, SMALL)


def _rule_games(paper: Paper, form: ListForm) -> None:
    for number in form.numbers:
        deal, top = form.rota.deal(number), form.top_of(number)
        for seat in range(1, form.seats + 1):
            if seat == deal.dealer or seat not in deal.players:
                grey = 0.8 if seat == deal.dealer else 0.93
                paper.shade(form.edges_of(seat)[0], top, form.seat_width, form.row, grey)
        paper.rule(LEFT, top, RIGHT, top, THICK if deal.dealer == deal.seats[0] else THIN)
        paper.write(form.edges[BASE] - 1, form.baseline(number), str(number), Type(8, bold=True), "right")


def _rule_columns(paper: Paper, form: ListForm) -> None:
    bottom = form.top_of_sum(0)
    for column, x in enumerate(form.edges[1:-1], 1):
        paper.rule(x, HEAD, x, bottom, THICK if column in (BASE, TICKS, HOUSE_TICKS, form.plus) else THIN)
    for seat in range(1, form.seats + 1):
        left, won, lost, _right = form.edges_of(seat)
        paper.rule(left, HEAD, left, bottom, THICK)
        for x in (won, lost):
            paper.rule(x, SEAT_HEAD, x, form.top_of_sum(form.has_sums), THIN)
    paper.rule(form.seats_left, SEAT_HEAD, SEATS_RIGHT, SEAT_HEAD, THIN)
    paper.rule(SEATS_RIGHT, HEAD, SEATS_RIGHT, bottom, THICK)
    paper.frame(LEFT, HEAD, RIGHT - LEFT, bottom - HEAD, THICK)


def _write_headings(paper: Paper, form: ListForm) -> None:
    ticks = _("Hand"), _("Schneider"), _("angesagt"), _("Schwarz"), _("angesagt"), _("offen")
    of_the_house = (FIELD_NAMES[name].render(_) for name in form.house_ticks)
    base = _("Grundw./Augen") if "pushes" in form.house_ticks else _("Grundwert")
    for column, heading in enumerate((_("Spiel"), base, _("mit"), _("ohne"), *ticks, *of_the_house)):
        paper.write_upwards(form.middle(column) + 0.9, TOP - 1, heading, Type(8.5), TOP - HEAD - 2)
    passed = _("Ramsch/eingep.") if form.house.ramsch else _("eingepasst")
    paper.write_upwards(RIGHT - 1.9, TOP - 1, passed, Type(8.5), TOP - HEAD - 2)
    for column, sign in ((form.plus, "+"), (form.minus, "−")):
        paper.write(form.middle(column), TOP - 2, sign, Type(15, bold=True), "centre")
    for seat in range(1, form.seats + 1):
        left, won, lost, right = form.edges_of(seat)
        paper.write(left + 1, TOP - 2.7, _("Platz %(seat)s") % {"seat": seat}, LABEL, room=won - left - 2)
        paper.write_upwards((won + lost) / 2 + 0.75, TOP - 1, _("gew."), SMALL, TOP - SEAT_HEAD - 1.5)
        paper.write_upwards((lost + right) / 2 + 0.75, TOP - 1, _("verl."), SMALL, TOP - SEAT_HEAD - 1.5)


def _sum_labels(form: ListForm) -> dict[str, str]:
    house = form.house
    sizes = sorted({form.rota.deal(number).size for number in range(1, form.rota.games + 1)})
    factors = " / ".join(str(house.loss_bonus.at(size)) for size in sizes)
    others = _("+ verlorene Spiele der anderen × %(points)s") % {"points": factors}
    if "others_lost" in form.counted_rows:
        others += " " + (_("(ohne Geber)") if form.seats == 4 else _("(ohne Aussetzer)"))
    credit = _("+ eingepasste Spiele als Geber × %(points)s")
    if house.ramsch:
        credit = _("+ Ramsch und eingepasst als Geber × %(points)s")
    return {
        "points": _("A) Spielpunkte"),
        "own": _("+ (gewonnene − verlorene Spiele) × %(points)s") % {"points": house.game_bonus},
        "others_lost": others,
        "passed_dealt": credit % {"points": house.dealer_credit},
        "total": _("B) Endergebnis"),
        "fee": _("Verlustspielgeld"),
        "signatures": _("Unterschriften"),
    }


def _rule_sums(paper: Paper, form: ListForm) -> None:
    labels = _sum_labels(form)
    top, bottom = form.top_of_sum(0), form.top_of_sum(len(form.sum_rows) - 1) + SIGNATURE_ROW
    for line, name in enumerate(form.sum_rows):
        y, type_ = form.top_of_sum(line), STRONG if name in ("points", "total") else LABEL
        paper.rule(LEFT, y, RIGHT, y, THICK if name in ("total", "fee") else THIN)
        paper.write(LEFT + 1, y + 4, labels[name], type_, room=form.seats_left - LEFT - 2)
        for seat in range(1, form.seats + 1) if name in form.counted_rows else ():
            x = form.edges_of(seat)[1]
            paper.rule(x, y, x, y + SUM_ROW, THIN)
            paper.write(x + 0.4, y + 4, _("Anz."), Type(6))
    for x in (form.seats_left + seat * form.seat_width for seat in range(form.seats + 1)):
        paper.rule(x, top, x, bottom, THICK)
    paper.frame(LEFT, top, RIGHT - LEFT, bottom - top, THICK)
