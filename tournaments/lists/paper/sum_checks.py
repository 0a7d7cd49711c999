"""The sums of a paper list, and what the desk checks in them."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from skat.rules.lists import Rota
from skat.rules.paper import Sums, Totals
from skat.rules.seat_totals import SeatTotal
from tournaments.core.refusals import Refused

# What a seat's games are usually worth: the least and the most on average, and one great game on top.
CHEAPEST_WIN, CHEAPEST_LOSS = 18, 36
DEAR_WIN, DEAR_LOSS, GREAT_GAME = 80, 120, 150
ENOUGH_TO_JUDGE = 12  # games


def check_columns(sums: Sums) -> None:
    if sums.plus is None and sums.minus is None:
        return
    columns, points = (sums.plus or 0) - abs(sums.minus or 0), sum(seat.points for seat in sums.seats)
    if columns != points:
        message = _("Plus- minus Minusspalte ergibt %(columns)s, die Spielpunkte zusammen aber %(points)s.")
        raise Refused(message % {"columns": columns, "points": points}, "plus")


def check_counts(sums: Sums, rota: Rota) -> None:
    if sums.passed < 0 or any(min(seat.won, seat.lost) < 0 for seat in sums.seats):
        message = _(
            "Die Summen passen nicht zu den Spielen, die schon eingetragen sind. "
            "Soll nur das Papier gelten, setzen Sie „Ab Spiel“ auf 1."
        )
        raise Refused(message, "first_game")
    if sums.counted != len(sums.numbers):
        message = _("Gewonnene, verlorene und eingepasste Spiele ergeben %(counted)s, gegeben wurden aber %(dealt)s.")
        raise Refused(message % {"counted": sums.counted, "dealt": len(sums.numbers)}, "last_game")
    for number, seat in enumerate(sums.seats, 1):
        if seat.points and not seat.won + seat.lost:
            raise Refused(_("Platz %(seat)s hat Spielpunkte, aber kein Spiel.") % {"seat": number}, f"won_{number}")
        if seat.won + seat.lost > (held := sum(number in rota.deal(game).players for game in sums.numbers)):
            message = _("Platz %(seat)s hatte nur in %(held)s Spielen Karten.")
            raise Refused(message % {"seat": number, "held": held}, f"won_{number}")


def wrong_totals(sums: Sums, earlier: Totals) -> Iterator[str]:
    """`earlier` is what the sheet carried over, so that the figures named are those on the paper."""
    for number, seat in enumerate(sums.seats, 1):
        if seat.written not in (None, ours := sums.total_of(number).total):
            carried = earlier.get(number, SeatTotal()).total
            message = _("Platz %(seat)s: Auf der Liste steht %(written)s, nachgerechnet sind es %(ours)s.")
            yield message % {"seat": number, "written": (seat.written or 0) + carried, "ours": ours + carried}


def unlikely_figures(sums: Sums) -> Iterator[str]:
    for number, seat in enumerate(sums.seats, 1):
        least = CHEAPEST_WIN * seat.won - DEAR_LOSS * seat.lost - GREAT_GAME * bool(seat.lost)
        most = DEAR_WIN * seat.won - CHEAPEST_LOSS * seat.lost + GREAT_GAME * bool(seat.won)
        if not least <= seat.points <= most:
            message = _(
                "Platz %(seat)s: %(points)s Spielpunkte sind ungewöhnlich (gewonnen: %(won)s, verloren: %(lost)s)."
            )
            yield message % {"seat": number, "points": seat.points, "won": seat.won, "lost": seat.lost}
    if sums.counted >= ENOUGH_TO_JUDGE and 3 * sums.passed > sums.counted:
        yield _("%(count)s eingepasste Spiele sind ungewöhnlich viele.") % {"count": sums.passed}
    if sums.counted >= ENOUGH_TO_JUDGE and 2 * sums.lost > sums.counted - sums.passed:
        yield _("%(count)s verlorene Spiele sind ungewöhnlich viele.") % {"count": sums.lost}


MOST_GAMES, MOST_POINTS = 120, 30_000
