"""Who gets which prize, and handing it over."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from skat.rules.phrases import Phrase, phrase
from tournaments.core.changes import changing, record
from tournaments.core.figures import euros
from tournaments.core.locking import reread
from tournaments.core.namesakes import Namesakes
from tournaments.core.refusals import Conflict, Doubtful, Refused, check_seen
from tournaments.core.rights import DESK, done_by
from tournaments.core.seen import fingerprint
from tournaments.models import Event, Official
from tournaments.models.money import Prize
from tournaments.models.side_ranking import SideRanking
from tournaments.results.side_rankings import Placing, SideTable, main_table, side_table

PAID = Q(paid_at__isnull=False)


class Holder(NamedTuple):
    entry_id: int | None
    team_id: int | None


@dataclass(frozen=True, slots=True)
class Award:
    prize: Prize
    title: str  # of the ranking
    holder: Holder | None  # who stands at that place now
    holder_name: str
    paid_name: str
    provisional: bool  # an open question could put another at that place
    by_lot: bool

    @property
    def seen(self) -> int:
        """The prize, and who has got it or is to get it."""
        prize = self.prize
        winner = Holder(prize.paid_entry_id, prize.paid_team_id) if prize.paid_at else self.holder
        return fingerprint(prize.cents, prize.gift, winner)

    @property
    def misplaced(self) -> bool:
        """Paid to someone who no longer stands at that place."""
        return bool(self.prize.paid_at) and self.holder != (self.prize.paid_entry_id, self.prize.paid_team_id)


def awards(event: Event, *only: Q) -> list[Award]:
    """The plan beside the rankings as they stand. `only` narrows the prizes."""
    prizes = list(event.prizes.filter(*only))
    if not prizes:
        return []
    sides, names = event.side_rankings.in_bulk(), _names(event)

    @cache
    def standings(side_id: int | None, number: int | None) -> tuple[str, list[Placing]]:
        if side_id:
            return sides[side_id].name, _ranked(side_table(sides[side_id]))
        if number:
            one_series = SideRanking(event=event, kind=SideRanking.Kind.EVERYONE, only_series=[number])
            return _("Serie %(number)s") % {"number": number}, _ranked(side_table(one_series))
        return _("Gesamtwertung"), _ranked(main_table(event))

    return [_award(prize, *standings(prize.side_id, prize.series_number), names) for prize in prizes]


def _award(prize: Prize, title: str, ranked: list[Placing], names: dict[Holder | None, str]) -> Award:
    placing = ranked[prize.place - 1] if prize.place <= len(ranked) else None
    holder = Holder(None if placing.team_id else placing.standing.entry_id, placing.team_id) if placing else None
    provisional = bool(placing and placing.rank_provisional)
    paid_to = Holder(prize.paid_entry_id, prize.paid_team_id)
    by_lot = bool(placing and placing.standing.by_lot)
    return Award(prize, title, holder, names.get(holder, ""), names.get(paid_to, ""), provisional, by_lot)


def _ranked(table: SideTable) -> list[Placing]:
    return [row for row in table.rows if row.rank and table.series]


def _names(event: Event) -> dict[Holder | None, str]:
    """In full: winners sign for their money."""
    people = event.entries.values_list("pk", "player", "player__first_name", "player__last_name")
    namesakes = Namesakes(event.pk)
    names: dict[Holder | None, str] = {
        Holder(pk, None): namesakes.full(player, f"{first} {last}".strip()) for pk, player, first, last in people
    }
    for team, name, entry in event.teams.order_by("members").values_list("pk", "name", "members__entry"):
        key = Holder(None, team)
        names[key] = name or _joined([names.get(key, ""), names.get(Holder(entry, None), "")])
    return names


def _joined(names: Iterable[str]) -> str:
    return " / ".join(filter(None, names))


def misplaced_prizes(event: Event) -> list[Award]:
    return [award for award in awards(event, PAID) if award.misplaced]


@done_by(DESK)
def hand_over(prize: Prize, seen: int | None, by: Official, *, despite_provisional: bool = False) -> None:
    """The money must not be booked to another than the page named, nor another amount."""
    with changing(prize.event_id):
        award = _current_award(prize)
        if prize.paid_at:
            raise Conflict(_("Dieser Preis ist schon ausgegeben."))
        if award.holder is None:
            raise Refused(_("Auf diesem Platz steht noch niemand."))
        moved = _("Auf diesem Platz steht inzwischen %(name)s, und der Preis beträgt %(amount)s.")
        check_seen(seen, award.seen, moved % {"name": award.holder_name, "amount": euros(prize.cents)})
        if award.provisional and not despite_provisional:
            doubt = _(
                "%(name)s steht nur vorläufig auf Rang %(place)s (%(ranking)s), denn es ist noch etwas zu klären."
            )
            raise Doubtful([doubt % {"name": award.holder_name, "place": prize.place, "ranking": award.title}])
        prize.paid_at, (prize.paid_entry_id, prize.paid_team_id) = timezone.now(), award.holder
        prize.save(update_fields=["paid_at", "paid_entry", "paid_team"])
        what = phrase("Preis für Rang %(place)s ausgegeben", place=prize.place)
        _log(prize, by, phrase("%(what)s, obwohl der Rang vorläufig war", what=what) if award.provisional else what)


@done_by(DESK)
def take_back(prize: Prize, by: Official, seen: int | None = None) -> None:
    with changing(prize.event_id):
        award = _current_award(prize)
        if prize.paid_at:
            check_seen(
                seen, award.seen, _("Diesen Preis hat inzwischen %(name)s erhalten.") % {"name": award.paid_name}
            )
            _log(prize, by, phrase("Preis für Rang %(place)s zurückgenommen", place=prize.place))
            Prize.objects.filter(pk=prize.pk).update(paid_at=None, paid_entry=None, paid_team=None)


def _current_award(prize: Prize) -> Award:
    reread(prize)
    return awards(prize.event, Q(pk=prize.pk))[0]


def _log(prize: Prize, by: Official, what: Phrase) -> None:
    line = phrase("%(what)s (%(amount)s)", what=what, amount=euros(prize.cents))
    record(prize.event_id, by, line, prize.paid_entry.player if prize.paid_entry else None, prize.gift)
