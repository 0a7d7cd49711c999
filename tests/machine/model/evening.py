"""The whole event. Players go by their last names."""

from collections import Counter
from dataclasses import dataclass, field

from tests.machine.model.recount import recount


@dataclass(eq=False)
class Penalty:
    player: str
    series: int
    points: int
    excludes: bool = False
    revoked: bool = False


@dataclass
class Evening:
    states: dict[int, str] = field(default_factory=dict)  # by the series' number
    tables: list = field(default_factory=list)
    penalties: dict[str, Penalty] = field(default_factory=dict)  # by their reason
    paid: Counter = field(default_factory=Counter)
    items: int = 0  # what cash items have put into the box
    prizes: dict[int, tuple[str, int]] = field(default_factory=dict)  # handed over: who got how much, by place
    count: tuple[int, int] | None = None  # what was counted, and what was in the box then
    last_to_choose: int | None = None  # of the prize table, if there is one
    calls: list[list[str]] = field(default_factory=list)  # a name, and what became of the call
    house: dict = field(default_factory=dict)  # its tables share this very object
    binned: bool = False
    announced: list[str] = field(default_factory=list)  # in their turn, also those who have arrived
    arrived: set[str] = field(default_factory=set)
    start_numbers: dict[int, str] = field(default_factory=dict)  # all that were ever given
    entered: set[str] = field(default_factory=set)  # and not gone home; an exclusion is another matter
    rounds: dict[int, int] = field(default_factory=dict)  # by the series' number, where they were changed
    free: dict[int, set[str]] = field(default_factory=dict)  # who plays in each series without tables
    written: dict = field(default_factory=dict)  # total and games lost, by player and series

    @property
    def in_box(self):
        return sum(self.paid.values()) + self.items - sum(cents for _name, cents in self.prizes.values())

    @property
    def excluded(self):
        return {each.player for each in self.penalties.values() if each.excludes and not each.revoked}

    @property
    def playing(self):
        return self.entered - self.excluded

    def enter(self, player):
        if player not in self.excluded:
            for number, players in self.free.items():
                players |= {player} - self.entered if self.states[number] == "running" else set()
            self.entered.add(player)

    def tables_in(self, series):
        return [table for table in self.tables if table.series == series]

    def seated_in(self, series):
        return [player for table in self.tables_in(series) for player in table.players] + sorted(
            self.free.get(series, ())
        )

    def series_of(self, player):
        return [number for number in self.states if player in self.seated_in(number)]

    def penalise(self, player, points, reason, *, excludes):
        begun = [number for number in self.series_of(player) if self.states[number] != "seated"]
        self.penalties[reason] = Penalty(player, max(begun, default=1), points, excludes)

    def results(self):
        """By player and series. Penalty points for a series that he missed come off his next, or else his last."""
        results = {
            (table.players[seat - 1], table.series): figures
            for table in self.tables
            for seat, figures in recount(table).items()
        }
        results |= {(player, series): Counter() for series, players in self.free.items() for player in players}
        for key, (total, _lost) in self.written.items():
            results[key]["total"] = total
        for each in self.penalties.values():
            if each.points and not each.revoked:
                played = self.series_of(each.player)
                series = min((n for n in played if n >= each.series), default=max(played, default=None))
                results.setdefault((each.player, series), Counter())["total"] -= each.points
        return results
