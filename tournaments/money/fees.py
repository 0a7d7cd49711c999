"""What an event charges, in cents."""

from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from skat.rules.seat_totals import SeatTotal
from tournaments.core.changes import changing, record, touch_lists
from tournaments.core.refusals import Refused
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.seen import check_settings
from tournaments.models import Event, GameList, Official, Preset
from tournaments.models.money import Fees
from tournaments.models.player import age_in

AMOUNTS = ("entry", "youth_entry", "team", "tandem", "mixed", "loss", "second_loss", "third_loss", "passed")
SETTINGS = (
    *("entry", "youth_entry", "youth_under", "team", "tandem", "mixed"),
    *("loss", "second_from", "second_loss", "third_from", "third_loss", "passed", "passed_from"),
)
DEFAULTS: dict[str, dict[str, Any]] = {
    Preset.CLUB_NIGHT: {"entry": 500},
    Preset.PREISSKAT: {"entry": 1000},
    Preset.ONLINE: {"loss": 0, "second_from": None, "second_loss": 0},
}


def fees_of(event: Event) -> Fees:
    """Until the director changes them, an event has the usual fees of its kind."""
    return Fees.objects.filter(event=event).first() or Fees(event_id=event.pk, **DEFAULTS.get(event.preset, {}))


@done_by(DIRECTOR)
def set_fees(event: Event, by: Official, seen: int | None = None, **amounts: Any) -> None:
    with changing(event.pk):
        fees = fees_of(event)
        check_settings(fees, SETTINGS, amounts, seen, in_cents=AMOUNTS)
        vars(fees).update(amounts)
        if fees.third_from and fees.third_from <= (fees.second_from or fees.third_from):
            raise Refused(_("Die dritte Stufe muss nach der zweiten beginnen."), "third_from")
        fees.save()
        touch_lists(GameList.objects.filter(series__event=event))
        record(event.pk, by, phrase("Start- und Verlustspielgeld geändert"))


def entry_fee(fees: Fees, born: date | None, year: int) -> int:
    return fees.youth_entry if born and age_in(year, born) < fees.youth_under else fees.entry


def loss_fee(fees: Fees, lost: int) -> int:
    """For the games lost in one series."""
    cents = 0
    for first, price in ((fees.third_from, fees.third_loss), (fees.second_from, fees.second_loss), (1, fees.loss)):
        if first and lost >= first:
            cents += (lost - first + 1) * price
            lost = first - 1
    return cents


def passed_fee(fees: Fees, passed: int) -> int:
    return max(0, passed - fees.passed_from + 1) * fees.passed


def charges_losses(fees: Fees) -> bool:
    return any((fees.loss, fees.second_from and fees.second_loss, fees.third_from and fees.third_loss))


def charges_games(fees: Fees) -> bool:
    return charges_losses(fees) or bool(fees.passed)


def list_fee(fees: Fees, total: SeatTotal) -> int:
    """What the foot of the list asks for lost and passed games."""
    return loss_fee(fees, total.lost) + passed_fee(fees, total.passed)
