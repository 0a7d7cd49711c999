"""One table in one series. Stand-ins, wrong seats, the join and paper sums hold deals, never numbers."""

from dataclasses import dataclass, field

from tests.machine.model.deal import ENTRY, Deal

DEALS = 40  # more than a list ever reaches, so that what is planned ahead has its deal too
ROUNDS = 3


@dataclass(eq=False)
class Stretch:
    """Deals in which something is different at one seat."""

    role: str  # "stand-in", "wrong seat", "fourth" or "leaver"
    seat: int
    deals: set[Deal]
    stand_in: str | None = None


def _roles(company):
    """Which seat was given up is the director's word."""
    return {role if role == "leaver" else (role, seat) for role, seat in company}


@dataclass(eq=False)
class Sheet:
    """A paper list whose sums the desk has typed."""

    lines: dict  # what the paper really has, by deal; with the games that it carried over
    own: list[Deal]
    time: int
    house: dict  # as it was then
    roles: dict  # by deal, as the paper has counted them. Striking an earlier game does not change the paper
    read: dict = field(default_factory=dict)  # what the desk has said that it has, by deal
    waived: set = field(default_factory=set)  # the times of later words that are not to change the sums


@dataclass(eq=False)
class Table:
    series: int
    code: str
    players: list[str]
    all_deals: list[Deal] = field(default_factory=lambda: [Deal() for _ in range(DEALS)])  # the struck ones too
    rounds: int = ROUNDS
    house: dict = field(default_factory=dict)
    fourth: Stretch | None = None
    leaver: Stretch | None = None  # the deals without him
    stretches: list[Stretch] = field(default_factory=list)
    sheets: list[Sheet] = field(default_factory=list)  # by their first deal
    limit: str | None = None  # "guessed" or "known"
    checked: set = field(default_factory=set)  # the questions about the whole list that were answered "it is right"
    doubts: list[int] = field(default_factory=list)  # games that came back without the people who played them
    waiting: list = field(default_factory=list)  # the games of the phones' second lists
    may_have_come_back: bool = False  # a game was inserted where the company changes, after one had been struck
    had_replay: bool = False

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
        return bool(self.held or self.cases or self.waiting or any(deal.withdrawn for deal in self.all_deals))

    @property
    def next_number(self):
        return next(n for n, deal in enumerate(self.deals, 1) if not (deal.words or self.on_paper(deal)))

    @property
    def handed_over(self):
        """The fourth came for the very deal at which another left, and sits in his chair."""
        return bool(self.fourth and self.leaver and self.leaver.seat < 4 and self.fourth.deals == self.leaver.deals)

    @property
    def games(self):
        """A fourth leaves the number of rounds as it is, and a leaver takes away only the deals that were his."""
        if self.handed_over:
            return self.rounds * 3
        threes = self.span(self.fourth)[0] - 1 if self.fourth else 0
        planned = threes + len(self.players) * (self.rounds - round(threes / 3))
        if not self.leaver:
            return planned
        dealers = zip(self.deals[:planned], self._dealers(self._all_who_came), strict=False)
        return planned - sum(deal in self.leaver.deals and dealer == self.leaver.seat for deal, dealer in dealers)

    def deal(self, number):
        return self.deals[number - 1]

    def number(self, deal):
        return self.deals.index(deal) + 1

    def between(self, first, last=None):
        return set(self.deals[first - 1 : last])

    def span(self, stretch):
        """Its first and last number; no last one if it runs to the end."""
        numbers = [n for n, deal in enumerate(self.deals, 1) if deal in stretch.deals]
        return numbers[0], None if self.all_deals[-1] in stretch.deals else numbers[-1]

    def columns(self, deal):
        return 3 if self.fourth and deal not in self.fourth.deals else len(self.players)

    def _all_who_came(self, deal):
        return list(range(1, self.columns(deal) + 1))

    def at_table(self, deal):
        """Clockwise."""
        if not self.leaver or deal not in self.leaver.deals:
            return self._all_who_came(deal)
        if self.handed_over:
            return [4 if seat == self.leaver.seat else seat for seat in (1, 2, 3)]
        return [seat for seat in self.seats if seat != self.leaver.seat]

    def size(self, deal):
        return len(self.at_table(deal))

    def _dealers(self, present):
        """The pack goes round the chairs and past an empty one. It begins at the first, also when a chair is added."""
        chair, chairs = 0, 0
        for deal in self.deals:
            now = present(deal) if self.handed_over else self._all_who_came(deal)
            chair, chairs = (chair + 1) % chairs if len(now) == chairs else 0, len(now)
            if now[chair] not in present(deal):
                chair = (chair + 1) % chairs
            yield now[chair]

    def dealer(self, deal):
        return next(seat for each, seat in zip(self.deals, self._dealers(self.at_table), strict=True) if each is deal)

    def with_cards(self, deal):
        """Of four the dealer sits out, and of five also the third to his left."""
        seats = self.at_table(deal)
        dealer = seats.index(self.dealer(deal))
        return set(seats) - {seats[(dealer + left) % len(seats)] for left in (0, 3)[: len(seats) - 3]}

    def may_declare(self, deal):
        return self.with_cards(deal) - deal.barred

    def roles(self, deal):
        """The dealer, and those who hold cards."""
        return self.dealer(deal), self.with_cards(deal)

    def shares(self, seat, deal):
        """In the bonus for another's lost game."""
        return self.house.get("dealer_shares", True) or seat in self.with_cards(deal)

    def sat_out(self, deal, outcome):
        return not outcome.seats <= self.with_cards(deal)

    def credited(self, deal):
        away = {each.seat for each in self.stretches if each.role == "wrong seat" and deal in each.deals}
        return set(self.at_table(deal)) - away

    def on_paper(self, deal):
        return any(deal in sheet.own for sheet in self.sheets)

    def sheet_with(self, deal):
        return next((sheet for sheet in self.sheets if deal in sheet.lines), None)

    def check_declarer(self, deal, outcome):
        assert not self.sat_out(deal, outcome) and outcome.declarer not in deal.barred, (
            f"{outcome} sat out or was barred"
        )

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
            assert self.limit or deal.cases or self.sat_out(deal, outcome), "held back"
            deal.say(None, ENTRY, sent=outcome)

    def insert(self, number):
        """At the end of the list it is just the next deal."""
        after = self.deal(number)
        if number > 1 and len(self.deals) < len(self.all_deals):
            self.may_have_come_back |= self._company(self.deal(number - 1)) != self._company(after)
        if number == self.next_number and after.blank:
            return after
        self.all_deals.insert(self.all_deals.index(after), new := Deal())
        self.take_in_again(new)
        return new

    def take_in_again(self, deal):
        """It has the company that both its neighbours share, and that of either if it had that before."""
        number = self.number(deal)
        before, after = self.deal(number - 1) if number > 1 else None, self.deal(number + 1)
        for sheet in self.sheets:  # a game may go in just before sums that carry nothing over
            assert after not in sheet.lines or (after is sheet.own[0] and before not in sheet.lines), "under sums"
        for stretch in self._all_stretches:
            beside = (before in stretch.deals) + (after in stretch.deals)
            from_the_start = number == 1 and stretch.role == "wrong seat"
            if beside and (
                beside == 2 or from_the_start or _roles([(stretch.role, stretch.seat)]) <= _roles(deal.company)
            ):
                stretch.deals.add(deal)
        if _roles(deal.company) - _roles(self._company(deal)):
            self.doubts.append(number)

    def strike(self, deal, rank, **more):
        assert not self.sheet_with(deal), "struck under paper sums"
        undone = rank == ENTRY and deal is self.held[-1]
        deal.company = self._company(deal)
        deal.say(deal.word.outcome, rank, strikes=True, **more)
        again = Deal()
        if undone:  # the table will enter that deal again
            self.all_deals.insert(self.all_deals.index(deal) + 1, again)
        for stretch in self._all_stretches:
            if deal in stretch.deals:
                stretch.deals = stretch.deals - {deal} | ({again} if undone else set())
        self.stretches = [each for each in self.stretches if each.deals]

    def _company(self, deal):
        roles = {(each.role, each.seat) for each in self._all_stretches if deal in each.deals}
        return roles | ({("fourth", 4)} if self.columns(deal) > 3 else set())

    @property
    def _all_stretches(self):
        return [*self.stretches, *filter(None, [self.fourth, self.leaver])]
