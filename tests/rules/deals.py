"""Random legal games, played by rules that are written out here a second time, independently of `skat.rules`."""

from dataclasses import dataclass, field

PIPS = dict(zip("ATKQJ987", (11, 10, 4, 3, 2, 0, 0, 0), strict=True))
LETTERS = {"diamonds": "D", "hearts": "H", "spades": "S", "clubs": "C", "grand": "G", "null": "N"}
BASES = {"diamonds": 9, "hearts": 10, "spades": 11, "clubs": 12, "grand": 24}


def pips(cards):
    return sum(PIPS[card[1]] for card in cards)


def trumps(game):
    return (
        [] if game == "null" else [s + "J" for s in "CSHD"] + [LETTERS[game] + r for r in "ATKQ987" if game != "grand"]
    )


def follows(game, card, led):
    if card in trumps(game) or led in trumps(game):
        return card in trumps(game) and led in trumps(game)
    return card[0] == led[0]


def takes(game, trick):
    order = trumps(game) + [trick[0][0] + rank for rank in ("AKQJT987" if game == "null" else "ATKQ987")]
    return next(trick.index(card) for card in order if card in trick)


@dataclass
class Deal:
    game: str
    declarer: int
    deck: list
    hand: bool
    plays: list = field(default_factory=list)  # (seat, card)
    winners: list = field(default_factory=list)

    @property
    def skat(self):
        return self.deck[30:]

    @property
    def matadors(self):
        if self.game == "null":
            return None
        own = self.deck[10 * self.declarer : 10 * self.declarer + 10] + self.skat
        run = 0
        for trump in trumps(self.game):
            if (trump in own) != ("CJ" in own):
                break
            run += 1
        return run if "CJ" in own else -run

    def counts(self, cards_played=30):
        own, others = [], []
        for number, winner in enumerate(self.winners[: cards_played // 3]):
            (own if winner == self.declarer else others).extend(c for _, c in self.plays[3 * number : 3 * number + 3])
        return {
            "declarer_points": pips(own + self.skat),
            "declarer_tricks": len(own) // 3,
            "defender_points": pips(others),
            "defender_tricks": len(others) // 3,
        }

    def cards_held(self, cards_played):
        return 10 - sum(seat == self.declarer for seat, _ in self.plays[:cards_played])

    def moves(self, cards_played=30):
        """As the server writes them. After a pickup the declarer puts the same two cards back."""
        auction = ("1 p 2 p 0 18", "1 18 0 p 2 p", "1 p 2 18 0 p")[self.declarer]
        seat, letter, skat = self.declarer, LETTERS[self.game], ".".join(self.skat)
        announcement = f"{seat} {letter}H" if self.hand else f"{seat} s w {skat} {seat} {letter}.{skat}"
        cards = [f"{seat} {card}" for seat, card in self.plays[:cards_played]]
        return " ".join([f"w {'.'.join(self.deck)}", auction, announcement, *cards])


def random_deal(random, game=None, declarer=None):
    deck = random.sample([suit + rank for suit in "CSHD" for rank in PIPS], 32)
    declarer = random.randrange(3) if declarer is None else declarer
    deal = Deal(game or random.choice(list(LETTERS)), declarer, deck, random.random() < 0.4)
    hands, lead = [deck[:10], deck[10:20], deck[20:30]], 0
    for _ in range(10):
        trick = []
        for seat in (lead, (lead + 1) % 3, (lead + 2) % 3):
            card = random.choice([c for c in hands[seat] if trick and follows(deal.game, c, trick[0])] or hands[seat])
            hands[seat].remove(card)
            trick.append(card)
            deal.plays.append((seat, card))
        lead = (lead + takes(deal.game, trick)) % 3
        deal.winners.append(lead)
    return deal


def record(moves, game_id=7, result="d:0 win v:48", players=()):
    names = "".join(f"P{place}[{name}]" for place, name in enumerate(players))
    return f"(;GM[Skat]ID[{game_id}]{names}MV[{moves} ]R[{result}] ;)"
