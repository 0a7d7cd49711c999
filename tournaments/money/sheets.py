"""The money pages as sheets to print and download."""

from django.utils.translation import gettext as _

from tournaments.clubs.crest import crest_png
from tournaments.core.figures import marked
from tournaments.core.namesakes import tell_apart
from tournaments.exchange.sheet import Cell, Sheet
from tournaments.models import Event
from tournaments.models.money import PrizeCall
from tournaments.money.cash import CashSheet, Kind
from tournaments.money.prizes import Award
from tournaments.results.ranking import ranking
from tournaments.web.fields import in_euros
from tournaments.web.jinja import day

Line = tuple[str, int]


def _subtitle(event: Event) -> str:
    return f"{event.name}, {day(event.date)}"


def accounts_sheet(event: Event, cash: CashSheet) -> Sheet:
    figures = {
        "entry_fee": _("Startgeld"),
        "extras": _("Aufschlag"),
        "losses": _("Verlustspiele"),
        "passed": _("Eingepasst"),
        "due": _("Zusammen"),
        "paid": _("Bezahlt"),
        "open": _("Offen"),
    }
    rows: list[list[Cell]] = [
        [each.start_number, each.name, *(in_euros(getattr(each, figure)) for figure in figures)]
        for each in cash.accounts
    ]
    footer: list[Cell] = [None, _("Summe"), *(in_euros(cash.total(figure)) for figure in figures)]
    sheet = Sheet(_("Wer hat bezahlt?"), [_("Nr."), _("Name"), *figures.values()], rows, _subtitle(event), footer)
    sheet = sheet.with_words(_("Anmerkung"), _("Spiele unbekannt"), (each.incomplete for each in cash.accounts))
    return sheet.with_marks(each.provisional for each in cash.accounts)


def cash_lines(cash: CashSheet) -> list[Line]:
    """Signed, so that they add up to what should be in the box."""
    signs = {Kind.FLOAT: 1, Kind.INCOME: 1, Kind.POT_ADDED: 1, Kind.EXPENSE: -1}
    items = [
        (": ".join(filter(None, [item.get_kind_display(), item.note])), signs[Kind(item.kind)] * item.cents)
        for item in cash.items
        if item.kind in signs
    ]
    lines = [
        (_("Startgeld"), cash.total("entry_fee")),
        (_("Aufschläge für Mannschaft, Tandem und Mixed"), cash.total("extras")),
        (marked(_("Verlustspielgeld"), cash.provisional), cash.total("losses")),
        (marked(_("Geld für eingepasste Spiele"), cash.provisional), cash.total("passed")),
        (marked(_("Davon noch nicht bezahlt"), cash.provisional), -cash.owed),
        (marked(_("Zu viel bezahlt"), cash.provisional), cash.overpaid),
        *items,
        (_("Ausgezahlte Preise"), -cash.prizes_paid),
    ]
    return [(label, cents) for label, cents in lines if cents]


def closing_lines(cash: CashSheet) -> list[Line]:
    lines = [
        (_("Noch auszuzahlende Preise"), cash.prizes_unpaid),
        (marked(_("Bleibt dem Veranstalter"), cash.provisional), cash.surplus),
    ]
    if (count := cash.count) is None:
        return lines
    if not count.booked_since:
        return [(_("Gezählter Bestand"), count.cents), (_("Unterschied"), count.difference), *lines]
    return [
        (_("Gezählter Bestand (veraltet)"), count.cents),
        (_("Unterschied bei der Zählung"), count.difference),
        (_("Seit der Zählung gebucht"), count.booked_since),
        *lines,
    ]


def balance_sheet(event: Event, cash: CashSheet) -> Sheet:
    rows: list[list[Cell]] = [
        [label, in_euros(cents) if cents > 0 else None, in_euros(-cents) if cents < 0 else None, None]
        for label, cents in cash_lines(cash)
    ]
    results = [(_("Soll in der Kasse sein"), cash.in_box), *closing_lines(cash)]
    rows += [[label, None, None, in_euros(cents)] for label, cents in results]
    return Sheet(_("Kassenblatt"), [_("Posten"), _("Plus (€)"), _("Minus (€)"), _("Stand (€)")], rows, _subtitle(event))


def prize_sheet(event: Event, awards: list[Award]) -> Sheet:
    rows: list[list[Cell]] = [
        [each.title, each.prize.place, _winner(each), in_euros(each.prize.cents), each.prize.gift, ""]
        for each in awards
    ]
    chosen = PrizeCall.objects.filter(table__event=event, state=PrizeCall.State.CHOSEN).select_related("entry__player")
    tell_apart(call.entry for call in chosen)
    ranks = {row.entry_id: row.rank for row in ranking(event).rows} if chosen else {}
    rows += [[_("Preistisch"), call.place, _chooser(call, ranks), None, call.gift, ""] for call in chosen]
    footer: list[Cell] = [_("Summe"), None, None, in_euros(sum(each.prize.cents for each in awards)), None, None]
    columns = [_("Wertung"), _("Rang"), _("Name"), _("Betrag (€)"), _("Sachpreis"), _("Unterschrift")]
    return Sheet(_("Preisliste"), columns, rows, _subtitle(event), footer, crest_png(event.club_id))


def _chooser(call: PrizeCall, ranks: dict[int, int | None]) -> str:
    rank = ranks.get(call.entry_id)
    now = _("jetzt Rang %(rank)s") % {"rank": rank} if rank else _("nicht gewertet")
    return str(call.entry.player) if rank == call.place else f"{call.entry.player} ({now})"


def _winner(award: Award) -> str:
    """The mark goes with the name, as the last column is for his signature."""
    name = marked(award.holder_name, award.provisional)
    if award.misplaced:
        return _("%(name)s (schon ausgegeben an %(paid)s)") % {"name": name, "paid": award.paid_name}
    return name
