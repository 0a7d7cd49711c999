"""A deleted event waits in the club's bin, whole, until the director brings it back or empties the bin."""

from django.db.models import Q, QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.core.changes import changing, record, touch
from tournaments.core.locking import changing_club, reread
from tournaments.core.refusals import Refused, check_seen
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.seen import fingerprint
from tournaments.models import (
    Club,
    Event,
    Game,
    GameStatement,
    Official,
    PaperLine,
    PaperSums,
    Penalty,
    Series,
    WrittenTotal,
)
from tournaments.models.league import Match
from tournaments.models.money import CashItem, Payment


def in_bin(club: Club) -> QuerySet[Event]:
    return club.events.exclude(binned_at=None).order_by("-binned_at", "pk")


def bin_seen(events: list[Event]) -> int:
    return fingerprint(*(event.pk for event in events))


def has_results(event: Event) -> bool:
    return event.series.filter(
        Q(lists__dealt__gt=0) | Q(written_totals__withdrawn=False) | Q(state=Series.State.CLOSED)
    ).exists()


def has_money(event: Event) -> bool:
    """What was booked and then given or taken back does not count, nor does a count of the box."""
    balances = Payment.objects.filter(entry__event=event).values("entry").annotate(paid=Sum("cents"))
    items = event.cash_items.filter(taken_back=False).exclude(kind=CashItem.Kind.COUNTED)
    return balances.exclude(paid=0).exists() or items.exists() or event.prizes.exclude(paid_at=None).exists()


@done_by(DIRECTOR)
def put_in_bin(event: Event, by: Official, *, with_results: bool = False) -> None:
    """Results leave the season, the rating and the league with their event, so that has to be meant."""
    with changing_club(event.club_id), changing(event.pk):
        reread(event)
        if event.binned_at:
            return
        if has_results(event) and not with_results:
            raise Refused(_("Dieses Turnier hat schon Ergebnisse. Es wurde nicht gelöscht."))
        hosted = Match.objects.filter(event=event)
        Event.objects.filter(pk=event.pk).update(binned_at=timezone.now(), former_match=hosted.first())
        hosted.update(event=None)
        record(event.pk, by, phrase("Turnier in den Papierkorb gelegt"))


@done_by(DIRECTOR)
def bring_back(event: Event, by: Official) -> None:
    with changing_club(event.club_id), changing(event.pk):
        reread(event)
        if not event.binned_at:
            return
        if event.former_match:
            _take_place_again(event, event.former_match)
        Event.objects.filter(pk=event.pk).update(binned_at=None, former_match=None)
        touch(Event.objects.filter(pk=event.pk))
        record(event.pk, by, phrase("Turnier aus dem Papierkorb geholt"))


def _take_place_again(event: Event, match: Match) -> None:
    """Unless the match has meanwhile been played as another event, or typed in."""
    if match.event_id is None and not match.sides.exclude(typed_sums=[]).exists():
        Match.objects.filter(pk=match.pk).update(event=event)


@done_by(DIRECTOR)
def empty_bin(club: Club, by: Official, seen: int | None = None) -> None:
    """Events on which money is booked stay."""
    with changing_club(club.pk):
        events = list(in_bin(club))
        check_seen(seen, bin_seen(events), _("Im Papierkorb liegt inzwischen anderes. Es wurde nichts gelöscht."))
        for event in events:
            if not has_money(event):
                _erase(event)


def _erase(event: Event) -> None:
    """No cascade reaches money, penalties or what was scored, so they are named here."""
    Payment.objects.filter(entry__event=event).delete()
    Penalty.objects.filter(entry__event=event).delete()
    PaperLine.objects.filter(sums__game_list__series__event=event).delete()
    WrittenTotal.objects.filter(series__event=event).delete()
    for scored in (GameStatement, PaperSums, Game):
        scored._base_manager.filter(game_list__series__event=event).delete()
    event.cash_items.all().delete()
    event.prizes.all().delete()
    event.delete()
