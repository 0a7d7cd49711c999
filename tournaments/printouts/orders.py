"""From what an official asks to have printed to the PDF."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.db.models import Prefetch, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.clubs.crest import crest_png
from tournaments.core.refusals import Refused
from tournaments.events.notices import sitters_by_name
from tournaments.exchange.pdf.sheets import to_pdf
from tournaments.exchange.sheet import Sheet
from tournaments.hosting.jobs import JobFile, Progress
from tournaments.models import Entry, Event, GameList, Seat, Series
from tournaments.printouts.cards import start_cards_pdf, table_cards_pdf
from tournaments.printouts.certificates import certificates_pdf, honours
from tournaments.printouts.game_lists import lists_pdf, nameless_lists_pdf
from tournaments.printouts.prospectus import prospectus_pdf
from tournaments.results.sheets import ranking_sheet
from tournaments.seating.optimiser.sizes import FEWEST_PLAYERS, table_sizes

KINDS = {
    "lists": gettext_lazy("Leere Listen"),
    "nameless": gettext_lazy("Listen ohne Namen"),
    "filled": gettext_lazy("Ausgefüllte Listen"),
    "table-cards": gettext_lazy("Tischkarten"),
    "by-name": gettext_lazy("Setzliste nach Namen"),
    "by-table": gettext_lazy("Setzliste nach Tischen"),
    "start-cards": gettext_lazy("Startkarten"),
    "ranking": gettext_lazy("Rangliste"),
    "certificates": gettext_lazy("Urkunden"),
    "prospectus": gettext_lazy("Ausschreibung"),
}
BY_TABLE = ("lists", "filled", "table-cards")
OF_A_SERIES = (*BY_TABLE, "nameless", "by-name", "by-table")
# How many lists, cards or rows are made while the browser waits, in half a second at most.
AT_ONCE = {"lists": 100, "nameless": 400, "filled": 50, "table-cards": 200, "start-cards": 200, "certificates": 50}
ROWS_AT_ONCE = 1500


@dataclass
class Order:
    """Plain values only, as it may travel to a worker."""

    event_id: int
    kind: str
    origin: str | None
    series: int | None = None
    numbers: list[tuple[int, int]] | None = None  # ranges of tables, or of start numbers
    places: int = 3
    side: int | None = None
    note: str = ""

    @cached_property
    def event(self) -> Event:
        return Event.objects.select_related("club").get(pk=self.event_id)

    @property
    def title(self) -> str:
        if self.kind in OF_A_SERIES:
            return _("%(what)s, Serie %(series)s") % {"what": KINDS[self.kind], "series": self.series}
        return str(KINDS[self.kind])

    def is_long(self) -> bool:
        """Refuses an order that would give no page."""
        if self.kind == "prospectus":
            return False
        count = self._lists().count() if self.kind in BY_TABLE else self._entries().count()
        if not count:
            raise Refused(_("Zu diesen Angaben gibt es nichts zu drucken."))
        return min(count, self.places if self.kind == "certificates" else count) > AT_ONCE.get(self.kind, ROWS_AT_ONCE)

    def pdf(self, progress: Progress = lambda done, total: None) -> bytes:
        match self.kind:
            case "lists" | "filled":
                return lists_pdf(self.event, list(self._lists()), self.origin, progress, filled=self.kind == "filled")
            case "nameless":
                series = self._series()
                players = max(series.seats.count(), FEWEST_PLAYERS)
                return nameless_lists_pdf(series, table_sizes(players, self.event.prefer_threes))
            case "table-cards":
                seats = Prefetch("seats", Seat.objects.select_related("entry__player").order_by("number"))
                return table_cards_pdf(self.event, list(self._lists().prefetch_related(seats)), self.origin, progress)
            case "start-cards":
                return start_cards_pdf(self.event, list(self._entries()), self.origin, progress)
            case "certificates":
                return self._certificates(progress)
            case "prospectus":
                return prospectus_pdf(self.event, self.note)
            case "ranking":
                return self._with_crest(ranking_sheet(self.event))
        return self._with_crest(self._seating())

    def _with_crest(self, sheet: Sheet) -> bytes:
        return to_pdf(replace(sheet, crest=crest_png(self.event.club_id)))

    def _series(self) -> Series:
        series = self.event.series.exclude(state=Series.State.DRAFT).filter(number=self.series or 0).first()
        if not series:
            raise Refused(_("Die Tische dieser Serie sind noch nicht veröffentlicht."))
        return series

    def _among(self, field: str) -> Q:
        return Q(*(Q(**{f"{field}__range": each}) for each in self.numbers or ()), _connector=Q.OR)

    def _lists(self) -> QuerySet[GameList]:
        return self._series().lists.filter(self._among("table"))

    def _entries(self) -> QuerySet[Entry]:
        entries = self.event.entries.select_related("player")
        if self.kind == "start-cards":
            return entries.filter(self._among("start_number"), status=Entry.Status.PLAYING)
        return entries

    def _certificates(self, progress: Progress) -> bytes:
        side = self.event.side_rankings.filter(pk=self.side or 0).first()
        if (self.side and not side) or not (honoured := honours(self.event, side, self.places)):
            raise Refused(_("In dieser Wertung hat noch niemand einen Platz."))
        return certificates_pdf(self.event, honoured, side.name if side else "", progress)

    def _seating(self) -> Sheet:
        sitters = sitters_by_name(self._series())
        who, where = [_("Name"), _("Verein"), _("Startnr.")], [_("Tisch"), _("Platz")]
        if self.kind == "by-name":
            return Sheet(self.title, [*who, *where], sitters, self.event.name)
        rows = sorted((each.table, each.seat, each.name, each.club, each.start_number) for each in sitters)
        return Sheet(self.title, [*where, *who], rows, self.event.name)


def print_order(progress: Progress, **values: Any) -> JobFile:
    order = Order(**values)
    return JobFile(f"{order.title}.pdf", order.pdf(progress))
