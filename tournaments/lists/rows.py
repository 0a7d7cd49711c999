"""A list as it is read on paper: a row a game, with the running total of the seat that it changed."""

from dataclasses import dataclass, replace

from skat.rules.facts import Ending, Facts
from skat.rules.lists import SeatTotal
from skat.rules.value import BASE_VALUES
from tournaments.core.ledger import Ledger
from tournaments.models import Footer, Game, Player

NULL_BASE = 23


@dataclass(frozen=True)
class GameRow:
    game: Game
    facts: Facts
    waits: bool
    running: SeatTotal | None  # the declarer's, if the game counts for him

    @property
    def ended_early(self) -> bool:
        return self.game.state == Game.State.SCORED and self.facts.ending is not Ending.PLAYED

    @property
    def base(self) -> int | None:
        return BASE_VALUES.get(self.facts.game, NULL_BASE) if self.facts.game else None

    @property
    def ticks(self) -> tuple[bool, ...]:
        """Hand, Schneider, announced, Schwarz, announced, ouvert: the levels that were charged."""
        facts, verdict = self.facts, self.game.stored_verdict
        schwarz_announced = facts.schwarz_announced or (facts.ouvert and facts.matadors is not None)
        return (
            facts.hand,
            verdict.get("schneider", False),
            facts.schneider_announced or schwarz_announced,
            verdict.get("schwarz", False),
            schwarz_announced,
            facts.ouvert,
        )


@dataclass(frozen=True)
class FooterRow:
    footer: Footer
    running: dict[int, SeatTotal]


def rows_of(ledger: Ledger) -> list[GameRow | FooterRow]:
    rows: list[GameRow | FooterRow] = []
    for item, totals in ledger.walk():
        if isinstance(item, Footer):
            rows.append(FooterRow(item, {seat: replace(total) for seat, total in totals.items()}))
            continue
        waits, seat = ledger.waits(item), item.declarer or 0
        counts = (
            item.state == Game.State.SCORED and not waits and seat in totals and ledger.credits(seat, item.number or 0)
        )
        rows.append(GameRow(item, item.facts, waits, replace(totals[seat]) if counts else None))
    return rows


def players_in(ledger: Ledger, number: int) -> dict[int, Player]:
    """Who sits in each seat for that game, stand-ins included."""
    owners = {seat.number: seat.entry.player for seat in ledger.seats}
    return owners | {each.seat: each.player for each in ledger.occupants if each.covers(each.seat, number)}


def names_at(ledger: Ledger, number: int) -> list[str]:
    """By seat. Namesakes at one table carry their seat's number."""
    names = [player.shown_name for player in players_in(ledger, number).values()]
    return [f"{name} ({seat})" if names.count(name) > 1 else name for seat, name in enumerate(names, 1)]
