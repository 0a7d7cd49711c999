"""The last admission with its start number and fee, and the buttons that mend it."""

from dataclasses import dataclass

from django import forms
from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournaments.core.figures import euros
from tournaments.core.refusals import Refused
from tournaments.door.admission import fee_due, undo_admission
from tournaments.door.attendance import series_without
from tournaments.door.views.notes import note
from tournaments.models import Entry, Series
from tournaments.money.cash import account_of, pay
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url

MAX_CENTS = 10**9


@dataclass(frozen=True)
class Receipt:
    entry: Entry
    taken: int  # with this admission
    paid: int
    due: int
    missed: Series | None
    print_card: bool

    @property
    def refund(self) -> int:
        """What goes back if he is taken off again, also at the other desk: all, unless he has played."""
        return self.taken if self.entry.seats.filter(series__started_at__isnull=False).exists() else max(self.paid, 0)

    @property
    def card(self) -> str:
        return url("printout", self.entry.event_id, kind="start-cards", numbers=self.entry.start_number)


def receipt_for(entry: Entry, taken: int = 0, *, print_card: bool = False) -> Receipt:
    account = account_of(entry)
    return Receipt(entry, taken, account.paid, fee_due(account), series_without(entry), print_card)


class BookingForm(forms.Form):
    cents = forms.IntegerField(min_value=-MAX_CENTS, max_value=MAX_CENTS)
    seen = forms.IntegerField()


def _booking(request: Request) -> tuple[int, int]:
    form = BookingForm(request.POST)
    if not form.is_valid():
        raise Http404
    return form.cleaned_data["cents"], form.cleaned_data["seen"]


@require_POST
@for_officials(Entry, undo_admission)
def undo(request: Request, entry: Entry) -> HttpResponse:
    (cents, seen), event, name = _booking(request), entry.event, str(entry.player)
    taken = max(cents, 0)
    try:
        undo_admission(entry, taken, seen, request.official)
    except Refused as refusal:
        return note(request, event, str(refusal), "bad")
    refund = _("Bitte geben Sie %(amount)s zurück.") % {"amount": euros(taken)} if taken else ""
    return note(request, event, f"{_('%(name)s ist nicht mehr angemeldet.') % {'name': name}} {refund}".strip())


@require_POST
@for_officials(Entry, pay)
def fee(request: Request, entry: Entry) -> HttpResponse:
    """Takes the fee after all, or takes back its booking because he pays later."""
    cents, seen = _booking(request)
    try:
        pay(entry, cents, seen, request.official)
    except Refused as refusal:
        return note(request, entry.event, str(refusal), "warn", receipt=receipt_for(entry))
    return note(request, entry.event, str(entry.player), receipt=receipt_for(entry, max(cents, 0)))
