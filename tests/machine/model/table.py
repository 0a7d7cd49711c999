"""One table in one series. Stand-ins, wrong seats, the join and paper sums hold deals, never numbers."""

from dataclasses import dataclass, field

from tests.machine.model.deal import ENTRY, Deal

DEALS = 40  # more than a list ever reaches, so that what is planned ahead has its deal too
ROUNDS = 3


@dataclass(eq=False)
class Stretch:
    """Deals in which something is different at one seat."""

    seat: int
    deals: set[Deal]
    stand_in: str | None = None  # none: the seat's owner sat elsewhere, or this is the fourth


@dataclass(eq=False)
class Sheet:
    """A paper list whose sums the desk has typed."""

    lines: dict  # what the paper really has, by deal; with the games that it carried over
    own: list[Deal]
    time: int
    read: dict = field(default_factory=dict)  # what the desk has said that it has, by deal
    waived: set = field(default_factory=set)  # the times of later words that are not to change the sums


@dataclass(eq=False)
class Table:
    series: int
    code: str
    players: list[str]
    all_deals: list[Deal] = field(default_factory=lambda: [Deal() for _ in range(DEALS)])  # the struck ones too
    fourth: Stretch | None = None
    stretches: list[Stretch] = field(default_factory=list)
    sheets: list[Sheet] = field(default_factory=list)  # by their first deal
    limit: str | None = None  # "guessed" or "known"
    checked_at: set[int] = field(default_factory=set)  # lengths of a short list that somebody called right

    @property
    def deals(self):
        return [deal for deal in self.all_deals if not deal.struck]

    @property
    def seats(self):
        return range(1, len(self.players) + 1)

    @property
    def cases(self):
        return [case for deal in self.all_deals for case in deal.cases]

    @property
    def held(self):
        return [deal for deal in self.deals if deal.words or self.on_paper(deal)]

    @property
    def begun(self):
        return bool(self.held or self.cases)

    @property
    def next_number(self):
        return next(n for n, deal in enumerate(self.deals, 1) if not (deal.words or self.on_paper(deal)))

    @property
    def games(self):
        """A fourth leaves the number of rounds as it is."""
        if not self.fourth:
            return ROUNDS * len(self.players)
        threes = self.span(self.fourth)[0] - 1
        return threes + 4 * (ROUNDS - round(threes / 3))

    def deal(self, number):
        return self.deals[number - 1]

    def number(self, deal):
        return self.deals.index(deal) + 1

    def between(self, first, last=None):
        """With the struck deals among them, which may come back."""
        start = self.all_deals.index(self.deal(first - 1)) + 1 if first > 1 else 0
        return set(self.all_deals[start : last and self.all_deals.index(self.deal(last)) + 1])

    def span(self, stretch):
        """Its first and last number; no last one if it runs to the end, and nothing if all its deals are struck."""
        numbers = [n for n, deal in enumerate(self.deals, 1) if deal in stretch.deals]
        return numbers and (numbers[0], None if self.all_deals[-1] in stretch.deals else numbers[-1])

    def size(self, deal):
        return 3 if self.fourth and deal not in self.fourth.deals else len(self.players)

    def with_cards(self, deal):
        """Seat 1 deals first, also when a fourth has come. Of four, the dealer sits out."""
        if self.size(deal) == 3:
            return {1, 2, 3}
        fours = [each for each in self.deals if self.size(each) == 4]
        return {1, 2, 3, 4} - {fours.index(deal) % 4 + 1}

    def may_declare(self, deal):
        return self.with_cards(deal) - deal.barred

    def credited(self, deal):
        away = {each.seat for each in self.stretches if not each.stand_in and deal in each.deals}
        return set(range(1, self.size(deal) + 1)) - away

    def on_paper(self, deal):
        return any(deal in sheet.own for sheet in self.sheets)

    def sheet_with(self, deal):
        return next((sheet for sheet in self.sheets if deal in sheet.lines), None)

    def check_declarer(self, deal, outcome):
        assert outcome.declarer in {None, *self.may_declare(deal)}, f"{outcome} sat out or was barred"

    def enter(self, deal, outcome):
        if deal.outcome is None:
            self.check_declarer(deal, outcome)
        deal.enter(outcome)

    def arrive(self, deal, outcome, *, counted):
        """A game from a phone that was offline may be held back, but only for a reason."""
        assert deal.outcome is None or deal.rank > ENTRY, "a game that waited has been taken for a full line"
        if counted:
            self.enter(deal, outcome)
        else:
            assert self.limit or deal.cases or outcome.declarer not in {None, *self.with_cards(deal)}, "held back"
            deal.say(None, ENTRY, sent=outcome)

    def insert(self, number):
        """A new deal is played in the company that both its neighbours share. At the end it is just the next one."""
        after = self.deal(number)
        if number == self.next_number and after.blank:
            return after
        before, new = self.deal(number - 1) if number > 1 else None, Deal()
        assert not any({before, after} <= sheet.lines.keys() for sheet in self.sheets), "inserted under paper sums"
        for stretch in self._all_stretches:
            from_the_start = stretch is not self.fourth and not stretch.stand_in
            if after in stretch.deals and (from_the_start or before in stretch.deals):
                stretch.deals.add(new)
        self.all_deals.insert(self.all_deals.index(after), new)
        return new

    def strike(self, deal, rank, **more):
        assert not self.sheet_with(deal), "struck under paper sums"
        undone = rank == ENTRY and deal is self.held[-1]
        deal.say(deal.word.outcome, rank, strikes=True, **more)
        if undone:  # the table will enter that deal again
            again = Deal()
            self.all_deals.insert(self.all_deals.index(deal) + 1, again)
            for stretch in self._all_stretches:
                if deal in stretch.deals:
                    stretch.deals.add(again)

    @property
    def _all_stretches(self):
        return [*self.stretches, *filter(None, [self.fourth])]
