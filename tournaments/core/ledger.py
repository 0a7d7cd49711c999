"""Counting a list: the one place where games and paper footers become seat totals."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from skat.rules.lists import SeatTotal
from tournaments.core.changes import changing
from tournaments.models import Entry, Footer, Game, GameList, Occupant, Player, Seat
from tournaments.models.base import new_version
from tournaments.models.plain import by_ids, listed, select, update, with_owners

Totals = dict[int, SeatTotal]
TOTAL_FIELDS = ("points", "won", "lost", "bonus", "passed", "total")
COUNTED = (Game.State.SCORED, Game.State.PASSED)
TO_SHOW = ("stored_facts", "stored_verdict", "barred", "uid")


@dataclass
class Ledger:
    """All that is stored about one list. Struck games and withdrawn footers are left out."""

    game_list: GameList
    seats: list[Seat] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)
    footers: list[Footer] = field(default_factory=list)
    occupants: list[Occupant] = field(default_factory=list)

    def game(self, number: int) -> Game | None:
        return next((game for game in self.games if game.number == number), None)

    @property
    def next_number(self) -> int:
        ends = [game.number or 0 for game in self.games] + [footer.last_game for footer in self.footers]
        return max(ends, default=0) + 1

    def waits(self, game: Game) -> bool:
        """A game that a footer covers does not count until the desk withdraws the footer."""
        return self.on_paper(game.number or 0)

    def on_paper(self, number: int) -> bool:
        return bool(self.footers) and any(footer.covers(number) for footer in self.footers)

    def is_open(self, game: Game) -> bool:
        """Whether someone has yet to settle this line."""
        if not self.waits(game):
            return game.disputed or game.state == Game.State.OPEN
        late = any(footer.covers(game.number or 0) and footer.at < game.entered_at for footer in self.footers)
        return game.disputed or late

    def credits(self, seat: int, number: int) -> bool:
        if seat > self.game_list.size and number < (self.game_list.fourth_joins_at or 0):
            return False
        return not self.occupants or all(each.credited for each in self.occupants if each.covers(seat, number))

    def walk(self) -> Iterator[tuple[Game | Footer, Totals]]:
        """Each game and footer in order, with the running totals after it."""
        totals = self._zero()
        items: list[Game | Footer] = [*self.games, *self.footers]
        for item in sorted(items, key=_position):
            if isinstance(item, Footer):
                self._add_footer(totals, item)
            elif item.state in COUNTED and not self.waits(item):
                self._add_game(totals, item)
            yield item, totals

    def totals(self) -> Totals:
        steps = list(self.walk())
        return steps[-1][1] if steps else self._zero()

    def _zero(self) -> Totals:
        return {seat.number: SeatTotal() for seat in self.seats}

    def _add_game(self, totals: Totals, game: Game) -> None:
        for seat, total in totals.items():
            if self.credits(seat, game.number or 0):
                total.add_game(seat, game.declarer, game.score, game.table_size)

    def _add_footer(self, totals: Totals, footer: Footer) -> None:
        all_lost = sum(sums["lost"] for sums in footer.seats)
        for seat, sums in enumerate(footer.seats, 1):
            if self.credits(seat, footer.first_game):
                totals[seat].add_own(sums["points"], sums["won"], sums["lost"])
                totals[seat].add_others(all_lost - sums["lost"], len(footer.seats))
                totals[seat].passed += footer.passed


def _position(item: Game | Footer) -> int:
    return item.last_game if isinstance(item, Footer) else item.number or 0


def ledgers(game_lists: Sequence[GameList], *, to_show: bool = False) -> list[Ledger]:
    """The same few queries for any number of lists. `to_show` adds what only readers need: names, facts, verdicts."""
    by_id = {game_list.pk: Ledger(game_list) for game_list in game_lists}
    theirs = f"game_list_id IN ({listed(by_id)})"
    seats, occupants = select(Seat, f"{theirs} ORDER BY number"), select(Occupant, f"{theirs} ORDER BY id")
    if to_show:
        _name(seats, occupants)
    for seat in seats:
        by_id[seat.game_list_id or 0].seats.append(seat)
    for game in select(Game, f"{theirs} AND number IS NOT NULL ORDER BY number", without=() if to_show else TO_SHOW):
        by_id[game.game_list_id].games.append(game)
    for footer in select(Footer, f"{theirs} AND NOT withdrawn ORDER BY id"):
        by_id[footer.game_list_id].footers.append(footer)
    for occupant in occupants:
        by_id[occupant.game_list_id].occupants.append(occupant)
    return list(by_id.values())


def _name(seats: list[Seat], occupants: list[Occupant]) -> None:
    entries = by_ids(Entry, [seat.entry_id for seat in seats])
    people: list[Entry | Occupant] = [*entries.values(), *occupants]
    players = by_ids(Player, [each.player_id for each in people])
    for seat in seats:
        seat.entry = entries[seat.entry_id]
    for each in people:
        each.player = players[each.player_id]


def ledger_of(game_list: GameList, *, to_show: bool = False) -> Ledger:
    return ledgers([game_list], to_show=to_show)[0]


def count(ledger: Ledger) -> list[Seat]:
    """Bring the list's and its seats' figures up to date in memory, and return the seats that changed."""
    totals, changed = ledger.totals(), []
    for seat in ledger.seats:
        figures = {name: getattr(totals[seat.number], name) for name in TOTAL_FIELDS}
        if any(getattr(seat, name) != value for name, value in figures.items()):
            vars(seat).update(figures)
            changed.append(seat)
    on_paper = sum(footer.last_game - footer.first_game + 1 for footer in ledger.footers)
    ledger.game_list.dealt = on_paper + sum(not ledger.waits(game) for game in ledger.games)
    ledger.game_list.open_lines = sum(map(ledger.is_open, ledger.games))
    ledger.game_list.version = new_version()
    return changed


def recount(ledger: Ledger, version: int | None = None) -> None:
    update(Seat, count(ledger), TOTAL_FIELDS)
    ledger.game_list.version = version or ledger.game_list.version
    update(GameList, [ledger.game_list], ("dealt", "open_lines", "version"))


def current(game_list: GameList) -> GameList:
    if fresh := with_owners(GameList, ("series", "event"), "id", game_list.pk):
        return fresh
    raise GameList.DoesNotExist


@contextmanager
def changing_list(game_list: GameList) -> Iterator[GameList]:
    """Yields the list as it stands now. Whatever is changed inside, every total follows."""
    with changing(game_list.series.event_id):
        fresh = current(game_list)
        yield fresh
        recount(ledger_of(fresh))
