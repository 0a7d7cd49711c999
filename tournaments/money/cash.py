"""Who owes what, who has paid, and what should be in the box. Dues are never stored, so they follow corrections."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import NamedTuple

from django.db.models import Q, QuerySet, Sum
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record
from tournaments.core.figures import euros
from tournaments.core.locking import Gone, reread
from tournaments.core.refusals import Refused, check_seen
from tournaments.core.rights import DESK, done_by
from tournaments.core.seen import fingerprint
from tournaments.models import Entry, Event, Official, Seat, Series, TeamMember
from tournaments.models.money import CashItem, Fees, Payment
from tournaments.money.fees import charges_games, charges_losses, entry_fee, fees_of, loss_fee, passed_fee

Kind = CashItem.Kind
MAX_ITEMS = 200
MAX_PAYMENTS = 200


@dataclass(slots=True)
class Account:
    entry_id: int
    start_number: int
    name: str
    last_name: str
    entry_fee: int
    extras: int = 0  # for teams, tandems and mixed
    losses: int = 0
    passed: int = 0
    paid: int = 0
    provisional: bool = False  # an open question could change what his lists cost
    incomplete: bool = False  # a series is known only by its total, which does not tell all that it costs

    @property
    def due(self) -> int:
        return self.entry_fee + self.extras + self.losses + self.passed

    @property
    def open(self) -> int:
        """Negative if he has money to get back."""
        return self.due - self.paid


def accounts(event: Event, **only: int) -> list[Account]:
    """By start number. `only` narrows the entries, as `pk=5` does."""
    fees, entries = fees_of(event), event.entries.filter(**only)
    seats = Seat.objects.filter(entry__in=entries).exclude(series__state=Series.State.DRAFT)
    stayed_away = set(
        entries.filter(status=Entry.Status.WITHDRAWN).exclude(seats__in=seats).values_list("pk", flat=True)
    )
    people = entries.values_list("pk", "start_number", "player__first_name", "player__last_name", "player__birth_date")
    found = {
        pk: Account(pk, number, f"{first} {last}".strip(), last or first, entry_fee(fees, born, event.date.year))
        for pk, number, first, last, born in people
    }
    for entry, kind in TeamMember.objects.filter(entry__in=entries).values_list("entry", "team__kind"):
        if entry in found:
            found[entry].extras += getattr(fees, kind)
    for pk in stayed_away & found.keys():
        found[pk].entry_fee = found[pk].extras = 0
    _add_list_fees(found, fees, seats)
    for entry, cents in Payment.objects.filter(entry__in=entries).values_list("entry", "cents"):
        if entry in found:
            found[entry].paid += cents
    return list(found.values())


def _add_list_fees(found: dict[int, Account], fees: Fees, seats: QuerySet[Seat]) -> None:
    for_lost, for_passed = cache(partial(loss_fee, fees)), cache(partial(passed_fee, fees))
    results = seats.values_list("entry", "result__won", "result__lost", "result__passed", "result__provisional")
    charged, losses_charged = charges_games(fees), charges_losses(fees)
    for entry, won, lost, passed, provisional in results:
        if account := found.get(entry):
            account.losses += for_lost(lost or 0)
            account.passed += for_passed(passed)
            account.provisional |= bool(provisional and charged)
            account.incomplete |= (lost is None and losses_charged) or (won is None and fees.passed > 0)


def account_of(entry: Entry) -> Account:
    if found := accounts(entry.event, pk=entry.pk):
        return found[0]
    raise Gone


class Count(NamedTuple):
    cents: int
    difference: int  # from what should have been in the box when it was counted
    booked_since: int  # unless this is 0, the count says nothing about the box as it is now


@dataclass
class CashSheet:
    accounts: list[Account]
    items: list[CashItem]
    prizes_paid: int
    prizes_unpaid: int

    def total(self, figure: str) -> int:
        return sum(getattr(account, figure) for account in self.accounts)

    @property
    def provisional(self) -> bool:
        return any(account.provisional for account in self.accounts)

    @property
    def incomplete(self) -> int:
        return sum(account.incomplete for account in self.accounts)

    @property
    def owed(self) -> int:
        return sum(max(0, account.open) for account in self.accounts)

    @property
    def debts_seen(self) -> int:
        """Who owes what. A correction may move a debt to another player and leave the sum alone."""
        return fingerprint(*((account.entry_id, account.open) for account in self.accounts if account.open > 0))

    @property
    def overpaid(self) -> int:
        return self.owed - self.total("open")

    @cached_property
    def booked(self) -> Counter[str]:
        return Counter({kind: sum(item.cents for item in self.items if item.kind == kind) for kind in Kind})

    @property
    def pot(self) -> int:
        """The entry fees in full. Loss fees stay with the organiser."""
        fees = self.total("entry_fee") + self.total("extras")
        return max(0, fees + self.booked[Kind.POT_ADDED] - self.booked[Kind.POT_KEPT])

    @property
    def in_box(self) -> int:
        taken = self.total("paid") + self.booked[Kind.FLOAT] + self.booked[Kind.INCOME] + self.booked[Kind.POT_ADDED]
        return taken - self.booked[Kind.EXPENSE] - self.prizes_paid

    @property
    def surplus(self) -> int:
        """What the organiser keeps once everyone has paid and has been paid."""
        return self.in_box + self.total("open") - self.prizes_unpaid - self.booked[Kind.FLOAT]

    @property
    def count(self) -> Count | None:
        for item in self.items:
            if item.kind == Kind.COUNTED:
                expected = self.in_box if item.expected is None else item.expected
                return Count(item.cents, item.cents - expected, self.in_box - expected)
        return None


def cash_sheet(event: Event) -> CashSheet:
    prizes = event.prizes.aggregate(
        paid=Sum("cents", filter=Q(paid_at__isnull=False), default=0),
        unpaid=Sum("cents", filter=Q(paid_at=None), default=0),
    )
    return CashSheet(accounts(event), list(event.cash_items.filter(taken_back=False)), prizes["paid"], prizes["unpaid"])


@done_by(DESK)
def pay(entry: Entry, cents: int, seen: int | None, by: Official) -> None:
    """`seen` is what the page showed as paid, so that a second tap or a second desk books nothing twice."""
    with changing(entry.event_id):
        reread(entry)
        payments = list(entry.payments.values_list("cents", flat=True))
        paid, moved = sum(payments), _("Für %(name)s wurde inzwischen schon gebucht. Bezahlt sind jetzt %(amount)s.")
        check_seen(seen, paid, moved % {"name": entry.player, "amount": euros(paid)})
        if not cents:
            raise Refused(_("Bitte geben Sie einen Betrag ein."), "cents")
        if paid + cents < 0:
            raise Refused(_("Es lässt sich nicht mehr zurückgeben, als bezahlt wurde."), "cents")
        if len(payments) >= MAX_PAYMENTS:
            raise Refused(_("Je Spieler gehen höchstens %(count)s Buchungen.") % {"count": MAX_PAYMENTS})
        entry.payments.create(cents=cents, by=by)
        record(entry.event_id, by, phrase("%(amount)s gebucht", amount=euros(cents)), entry.player)


@done_by(DESK)
def collect_all(event: Event, seen: int | None, by: Official) -> None:
    """Everyone has paid what he owes. Refunds are left to be handed over one by one."""
    with changing(event.pk):
        cash = cash_sheet(event)
        moved = _("Die offenen Beträge haben sich geändert, zusammen sind es %(amount)s. Es wurde nichts gebucht.")
        check_seen(seen, cash.debts_seen, moved % {"amount": euros(cash.owed)})
        owing = [account for account in cash.accounts if account.open > 0]
        Payment.objects.bulk_create(Payment(entry_id=each.entry_id, cents=each.open, by=by) for each in owing)
        record(event.pk, by, phrase("%(amount)s gebucht", amount=euros(cash.owed)))


def items_seen(event: Event) -> int:
    """Items are never deleted, so their number tells whether one has been booked since."""
    return event.cash_items.count()


def count_seen(event: Event, cash: CashSheet) -> int:
    """Counting takes a while, and another desk may take money meanwhile."""
    return fingerprint(items_seen(event), cash.in_box)


@done_by(DESK)
def book_item(event: Event, kind: str, cents: int, note: str, by: Official, seen: int | None = None) -> None:
    """A new count of the box replaces the last."""
    with changing(event.pk):
        if kind == Kind.COUNTED:
            expected = _expected_in_box(event, seen)
            event.cash_items.filter(kind=kind).update(taken_back=True)
        else:
            expected = None
            _check_items_seen(event, seen)
        if event.cash_items.filter(taken_back=False).count() >= MAX_ITEMS:
            raise Refused(_("Die Kasse hat höchstens %(count)s weitere Posten.") % {"count": MAX_ITEMS})
        event.cash_items.create(kind=kind, cents=cents, note=note, expected=expected)
        what = phrase("Kasse gezählt: %(amount)s", amount=euros(cents))
        if kind != Kind.COUNTED:
            what = phrase("Kassenposten über %(amount)s gebucht", amount=euros(cents))
        record(event.pk, by, what, note=note)


def _expected_in_box(event: Event, seen: int | None) -> int:
    cash = cash_sheet(event)
    moved = _("Inzwischen wurde Geld gebucht oder gezählt. Senden Sie noch einmal, wenn Ihre Zählung noch stimmt.")
    check_seen(seen, count_seen(event, cash), moved)
    return cash.in_box


def _check_items_seen(event: Event, seen: int | None) -> None:
    if last := event.cash_items.last():
        moved = _("Zuletzt gebucht: %(item)s. Senden Sie nur dann noch einmal, wenn Ihre Eingabe noch fehlt.")
        item = ", ".join(filter(None, [last.get_kind_display(), euros(last.cents), last.note]))
        check_seen(seen, items_seen(event), moved % {"item": item})


@done_by(DESK)
def remove_item(item: CashItem, by: Official) -> None:
    """It counts no more, and stays on record."""
    with changing(item.event_id):
        if CashItem.objects.filter(pk=item.pk, taken_back=False).update(taken_back=True):
            what = phrase("Kassenposten über %(amount)s entfernt", amount=euros(item.cents))
            record(item.event_id, by, what, note=item.note)
