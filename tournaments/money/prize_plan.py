"""Proposing and editing the prizes.

Every verb here leaves a plan that pays out exactly the pot, unless the event is played for prizes in kind.
"""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from math import ceil

from django.db.models import Count, Max
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record
from tournaments.core.figures import euros
from tournaments.core.locking import Gone
from tournaments.core.refusals import Conflict, Refused, check_seen
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.seen import changed_meanwhile, fingerprint
from tournaments.models import Entry, Event, Official, Series
from tournaments.models.money import Prize
from tournaments.money.cash import cash_sheet
from tournaments.money.fees import fees_of
from tournaments.money.prize_table import prize_table_of
from tournaments.seating.optimiser.sizes import FEWEST_PLAYERS, table_sizes

MAX_PRIZES = 6000
PRIZES_NAMED = 12
NO_CASH, ONE_A_TABLE, TOP_FIFTH = 0, 4, 5
# A place's share falls as place ** -STEEPNESS: 48, 30 and 22 % for three prizes.
STEEPNESS = 0.7


def split(cents: int, weights: Sequence[float]) -> list[int]:
    """In whole euros if even the smallest share gets one. What rounding leaves goes to the first places."""
    whole = sum(weights)
    shares = [cents * weight / whole for weight in weights]
    step = next((step for step in (100, 10) if min(shares) >= step), 1)
    amounts = [int(share // step) * step for share in shares]
    steps, odd = divmod(cents - sum(amounts), step)
    for index in range(steps):
        amounts[index % len(amounts)] += step
    amounts[0] += odd
    return amounts


def _falling(places: Sequence[int]) -> list[float]:
    return [place**-STEEPNESS for place in places]


def _ladder(event: Event, cents: int, places: int, side_id: int | None = None) -> list[Prize]:
    amounts = split(cents, _falling(range(1, max(1, places) + 1)))
    return [Prize(event=event, side_id=side_id, place=n, cents=each) for n, each in enumerate(amounts, 1) if each]


def _cash_places(event: Event, one_in: int) -> int:
    """Tables are counted in the largest series that has been seated, or else as the field would be split."""
    field = event.entries.exclude(status=Entry.Status.WITHDRAWN, seats=None).count()
    if one_in != ONE_A_TABLE or field < FEWEST_PLAYERS:
        return ceil(field / one_in)
    seated = event.series.exclude(state=Series.State.DRAFT).annotate(tables=Count("lists"))
    return max((series.tables for series in seated), default=0) or len(table_sizes(field, event.prefer_threes))


def is_played_for_gifts(event: Event) -> bool:
    """The main ranking wins only prizes in kind. The pot then pays for them, and need not be paid out."""
    cents = set(event.prizes.filter(side=None, series_number=None).values_list("cents", flat=True))
    return not any(cents) and bool(cents or prize_table_of(event))


def plan_seen(event: Event) -> int:
    return fingerprint(*event.prizes.order_by("pk").values_list("pk", "cents", "gift", "paid_entry", "paid_team"))


def _check_plan_seen(event: Event, seen: int | None) -> None:
    prizes = event.prizes.values_list("cents", "gift")[: PRIZES_NAMED + 1]
    named = [" + ".join(filter(None, [euros(cents) if cents else "", gift])) for cents, gift in prizes]
    shown = named[:PRIZES_NAMED] + ["…"] * (len(named) > PRIZES_NAMED)
    check_seen(seen, plan_seen(event), changed_meanwhile("; ".join(shown)))


@done_by(DIRECTOR)
def propose_prizes(
    event: Event, one_in: int, series_prize: int, gifts: Sequence[str], by: Official, seen: int | None = None
) -> None:
    """Prizes in kind go to the places behind the cash prizes."""
    with changing(event.pk):
        if event.prizes.filter(paid_at__isnull=False).exists():
            raise Refused(_("Es sind schon Preise ausgegeben. Sie können nur noch die übrigen ändern."))
        _check_plan_seen(event, seen)
        sheet = cash_sheet(event)
        special = _team_prizes(event, one_in, sheet.pot, sheet.total("extras")) if one_in else []
        numbers = range(1, event.planned_series + 1) if series_prize else ()
        special += [Prize(event=event, series_number=number, place=1, cents=series_prize) for number in numbers]
        rest = sheet.pot - sum(prize.cents for prize in special)
        if rest < 0:
            raise Refused(_("Für so hohe Serienpreise reicht der Preistopf nicht."), "series_prize")
        main = _ladder(event, rest, _cash_places(event, one_in)) if one_in else []
        main += [Prize(event=event, place=place, gift=gift) for place, gift in enumerate(gifts, len(main) + 1)]
        event.prizes.all().delete()
        Prize.objects.bulk_create(main + special)
        if one_in == NO_CASH and not is_played_for_gifts(event):
            raise Refused(_("Bitte nennen Sie die Sachpreise, einen je Zeile."), "gifts")
        record(event.pk, by, phrase("Preisplan vorgeschlagen"))


def _team_prizes(event: Event, one_in: int, pot: int, extras: int) -> list[Prize]:
    """What teams, tandems and mixed pairs paid extra is played for among them."""
    fees = fees_of(event)
    sides = dict(event.side_rankings.order_by("-pk").values_list("kind", "pk"))
    kinds = event.teams.values_list("kind").annotate(Count("pk", distinct=True), Count("members")).order_by("kind")
    prizes, left = [], min(pot, extras)
    for kind, teams, members in kinds:
        if kind in sides:
            cents = min(left, members * getattr(fees, kind))
            prizes += _ladder(event, cents, ceil(teams / one_in), sides[kind])
            left -= cents
    return prizes


@done_by(DIRECTOR)
def edit_prizes(
    event: Event, changes: Mapping[int, tuple[int | None, str]], by: Official, seen: int | None = None
) -> None:
    """Cents and gift by prize id. Those without an amount share the rest; one left with nothing is removed."""
    with changing(event.pk):
        _check_plan_seen(event, seen)
        unpaid = list(event.prizes.filter(paid_at=None))
        if changes.keys() != {prize.pk for prize in unpaid}:
            raise Conflict(_("Der Preisplan wurde inzwischen geändert. Bitte laden Sie die Seite neu."))
        for prize in unpaid:
            prize.cents, prize.gift = changes[prize.pk][0] or 0, changes[prize.pk][1]
        sharing = [prize for prize in unpaid if changes[prize.pk][0] is None]
        _balance(event, unpaid, sharing, _falling([prize.place for prize in sharing]))
        record(event.pk, by, phrase("Preisplan geändert"))


@done_by(DIRECTOR)
def fit_prizes(event: Event, by: Official) -> None:
    """After the pot has changed: the main ranking's unpaid cash prizes grow or shrink in proportion."""
    with changing(event.pk):
        _fit(event)
        record(event.pk, by, phrase("Preisplan an den Preistopf angepasst"))


@done_by(DIRECTOR)
def add_prize(
    event: Event,
    side_id: int | None,
    series_number: int | None,
    cents: int,
    gift: str,
    by: Official,
    seen: int | None = None,
) -> None:
    """For the next place of that ranking. The main ranking's cash prizes make room."""
    if not (cents or gift):
        raise Refused(_("Bitte geben Sie einen Betrag oder einen Sachpreis an."), "cents")
    with changing(event.pk):
        _check_plan_seen(event, seen)
        if side_id and not event.side_rankings.filter(pk=side_id).exists():
            raise Gone
        if event.prizes.count() >= MAX_PRIZES:
            raise Refused(_("Ein Turnier kann höchstens %(count)s Preise haben.") % {"count": MAX_PRIZES})
        same = event.prizes.filter(side=side_id, series_number=series_number)
        place = same.aggregate(last=Max("place", default=0))["last"] + 1
        prize = event.prizes.create(side_id=side_id, series_number=series_number, place=place, cents=cents, gift=gift)
        if cents:
            _fit(event, fixed=prize)
        record(event.pk, by, phrase("Preisplan geändert"))


def _fit(event: Event, fixed: Prize | None = None) -> None:
    unpaid = list(event.prizes.filter(paid_at=None))
    sharing = [each for each in unpaid if each.cents and not (each.side_id or each.series_number or each == fixed)]
    _balance(event, unpaid, sharing, [prize.cents for prize in sharing])


def _balance(event: Event, unpaid: list[Prize], sharing: list[Prize], weights: Sequence[float]) -> None:
    for prize in sharing:
        prize.cents = 0
    sheet = cash_sheet(event)
    rest = sheet.pot - sheet.prizes_paid - sum(prize.cents for prize in unpaid)
    amount = {"amount": number_format(Decimal(abs(rest)) / 100, 2)}
    if rest < 0:
        raise Refused(_("Die Preise übersteigen den Preistopf um %(amount)s €.") % amount)
    for prize, cents in zip(sharing, split(rest, weights) if sharing else [], strict=True):
        prize.cents = cents
    Prize.objects.bulk_update(unpaid, ["cents", "gift"], batch_size=200)
    event.prizes.filter(paid_at=None, cents=0, gift="").delete()
    if rest and not sharing and not is_played_for_gifts(event):
        raise Refused(_("Im Preistopf bleiben %(amount)s € übrig, die keinem Preis zugeteilt sind.") % amount)
