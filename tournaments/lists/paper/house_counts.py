"""Two counts a seat that some houses need beside the usual sums. No other house ever shows them."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

from django.utils.translation import gettext as _

from skat.rules.house import House
from skat.rules.lists import Deal, Rota
from skat.rules.paper import SeatSums, Sums
from tournaments.core.refusals import Refused

COUNTS = ("others_lost", "passed_dealt")
DEFENDERS = 2


def counts_asked(house: House, seats: int) -> list[str]:
    return ["others_lost"] * (not house.dealer_shares and seats > 3) + ["passed_dealt"] * (house.dealer_credit > 0)


def with_counts_asked(sums: Sums) -> Sums:
    """Any other is dropped: nobody has checked it, and a later house would rely on it."""
    if sums.lacking:
        message = {
            "others_lost": _("Bitte geben Sie für jeden Platz an, wie viele Spiele er als Gegenspieler gewonnen hat."),
            "passed_dealt": _("Bitte geben Sie für jeden Platz an, wie viele eingepasste Spiele er gegeben hat."),
        }
        raise Refused(message[sums.lacking[0]], sums.lacking[0])
    asked = counts_asked(sums.house, sums.size)
    unasked: dict[str, Any] = {name: None for name in COUNTS if name not in asked}
    return replace(sums, seats=tuple(replace(seat, **unasked) for seat in sums.seats))


def stored_seat(seat: SeatSums) -> dict[str, int | None]:
    return {name: figure for name, figure in asdict(seat).items() if figure is not None or name not in COUNTS}


def check_house_counts(sums: Sums, rota: Rota) -> None:
    deals = [rota.deal(number) for number in sums.numbers]
    seats = {number: seat for number, seat in enumerate(sums.seats, 1) if number != sums.leaver}
    if any(seat.others_lost is not None for seat in seats.values()):
        _check_others_lost(sums, seats, deals)
    if any(seat.passed_dealt is not None for seat in seats.values()):
        _check_passed_dealt(sums, seats, deals)


def _check_others_lost(sums: Sums, seats: dict[int, SeatSums], deals: list[Deal]) -> None:
    if (counted := sum(seat.others_lost or 0 for seat in seats.values())) != DEFENDERS * sums.lost:
        message = _(
            "Jedes verlorene Spiel hat zwei Gegenspieler. Als Gegenspieler gewonnen sein müssen also zusammen "
            "%(due)s, es sind aber %(counted)s."
        )
        raise Refused(message % {"due": DEFENDERS * sums.lost, "counted": counted}, "others_lost_1")
    for number, seat in seats.items():
        defended = sum(number in deal.players for deal in deals) - seat.won - seat.lost
        if not 0 <= (seat.others_lost or 0) <= (most := min(defended, sums.lost - seat.lost)):
            message = _("Platz %(seat)s kann in diesen Spielen nur 0 bis %(most)s als Gegenspieler gewonnen haben.")
            raise Refused(message % {"seat": number, "most": most}, f"others_lost_{number}")


def _check_passed_dealt(sums: Sums, seats: dict[int, SeatSums], deals: list[Deal]) -> None:
    if (counted := sum(seat.passed_dealt or 0 for seat in seats.values())) != sums.passed:
        message = _("Jedes eingepasste Spiel hat einen Geber. Eingepasst: %(passed)s, bei den Gebern: %(counted)s.")
        raise Refused(message % {"passed": sums.passed, "counted": counted}, "passed_dealt_1")
    for number, seat in seats.items():
        if not 0 <= (seat.passed_dealt or 0) <= (most := sum(number == deal.dealer for deal in deals)):
            message = _("Platz %(seat)s kann in diesen Spielen nur 0 bis %(most)s eingepasste gegeben haben.")
            raise Refused(message % {"seat": number, "most": most}, f"passed_dealt_{number}")


def while_counts_lack(sums: Sums) -> Iterator[str]:
    """How sums count that were entered before the house needed a count."""
    if "others_lost" in sums.lacking:
        yield _("So wie sie dastehen, bekommt auch, wer aussetzt, die Punkte für ein verlorenes Spiel.")
    if "passed_dealt" in sums.lacking:
        yield _("So wie sie dastehen, bekommt kein Geber Punkte für ein eingepasstes Spiel.")
