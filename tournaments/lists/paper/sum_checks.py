"""The sums of a paper list, and what the desk checks in them."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from skat.rules.house import House
from skat.rules.lists import Rota
from skat.rules.paper import SeatSums, Sums, Totals
from skat.rules.seat_totals import SeatTotal
from skat.rules.statements import Outcome
from tournaments.core.refusals import Refused

MOST_GAMES, MOST_POINTS, MOST_SCORE = 120, 30_000, 9_999
# What a seat's games are usually worth: the least and the most on average, and one great game on top.
CHEAPEST_WIN, CHEAPEST_HAND, CHEAPEST_LOSS = 18, 27, 36
DEAR_WIN, DEAR_LOSS, DEAR_RAMSCH, GREAT_GAME = 80, 120, 100, 150
ENOUGH_TO_JUDGE = 12  # games


def check_columns(sums: Sums) -> None:
    if sums.plus is None and sums.minus is None:
        return
    columns, points = (sums.plus or 0) - abs(sums.minus or 0), sum(seat.points for seat in sums.seats)
    if columns != points:
        message = _("Plus- minus Minusspalte ergibt %(columns)s, die Spielpunkte zusammen aber %(points)s.")
        if sums.house.ramsch:
            message += " " + _("Ein Ramsch mit Gleichstand zählt dabei für jeden, dem er angeschrieben ist.")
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
        if seat.points and not seat.won + seat.lost and not (sums.house.ramsch and sums.passed):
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
        least, most = _likely_points(seat, sums.passed, sums.house)
        if not least <= seat.points <= most:
            message = _(
                "Platz %(seat)s: %(points)s Spielpunkte sind ungewöhnlich (gewonnen: %(won)s, verloren: %(lost)s)."
            )
            yield message % {"seat": number, "points": seat.points, "won": seat.won, "lost": seat.lost}
    if sums.counted >= ENOUGH_TO_JUDGE and 3 * sums.passed > sums.counted and not sums.house.plays_ramsch_rounds:
        if sums.house.ramsch:
            yield _("%(count)s-mal Ramsch oder eingepasst ist ungewöhnlich oft.") % {"count": sums.passed}
        else:
            yield _("%(count)s eingepasste Spiele sind ungewöhnlich viele.") % {"count": sums.passed}
    if sums.counted >= ENOUGH_TO_JUDGE and 2 * sums.lost > sums.counted - sums.passed:
        yield _("%(count)s verlorene Spiele sind ungewöhnlich viele.") % {"count": sums.lost}


def _likely_points(seat: SeatSums, passed: int, house: House) -> tuple[int, int]:
    doubling = 1 + house.kontra + house.bock
    cheapest_loss = CHEAPEST_HAND if house.lost_hand_single else CHEAPEST_LOSS
    least = CHEAPEST_WIN * seat.won - doubling * (DEAR_LOSS * seat.lost + GREAT_GAME * bool(seat.lost))
    most = doubling * (DEAR_WIN * seat.won + GREAT_GAME * bool(seat.won)) - cheapest_loss * seat.lost
    if not (house.ramsch and passed):
        return least, most
    in_bock = 1 + house.bock
    if house.ramsch_reward:
        return least, most + in_bock * house.ramsch_reward * passed
    worst = in_bock * (DEAR_RAMSCH * passed + GREAT_GAME)
    return least - min(worst, passed * (house.ramsch_floor or worst)), most + in_bock * GREAT_GAME


def may_hold_ramsch(sums: Sums) -> bool:
    return sums.house.ramsch or sums.written_under.ramsch


def check_paper_line(sums: Sums, written: Outcome) -> None:
    if written.ramsch and not may_hold_ramsch(sums):
        raise Refused(_("Hier wird ohne Ramsch gespielt."))
    if written.ramsch and (written.declarer or not written.score or len(written.ramsch) > 3):
        raise Refused(_("Ein Ramsch hat keinen Alleinspieler, aber einen Wert für höchstens drei Spieler."))
    if written.score and not written.seats and may_hold_ramsch(sums):
        raise Refused(_("Bitte wählen Sie den Alleinspieler, oder wem der Ramsch angeschrieben ist."))
    if bool(written.seats) != bool(written.score):
        raise Refused(_("Ein Spiel hat einen Alleinspieler und einen Wert, ein eingepasstes keines von beiden."))
