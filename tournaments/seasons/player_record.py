"""What a player has done over all of the club's events."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from django.db.models import QuerySet

from skat.rules.cards import GameType
from skat.rules.names import GAME_NAMES
from skat.rules.paper import Sums
from skat.rules.phrases import Phrase
from skat.rules.seat_totals import SeatTotal
from skat.rules.statements import Statement
from skat.rules.tally.totals import walk
from tournaments.core.ledger import ledger_of, ledgers
from tournaments.models import Player, Seat, Series
from tournaments.models.player import shown_name


@dataclass(frozen=True)
class GameRecord:
    game: str
    name: Phrase
    won: int
    lost: int
    points: int
    provisional: bool


@dataclass(slots=True)
class Rivalry:
    name: str
    key: str  # empty unless his page is listed
    ahead: int = 0
    behind: int = 0
    level: int = 0
    margin: int = 0
    provisional: bool = False

    @property
    def met(self) -> int:
        return self.ahead + self.behind + self.level


def played_seats(player: Player) -> QuerySet[Seat]:
    """Those with games on their list, the latest first."""
    seats = Seat.objects.filter(Seat.outside_bin(), entry__player=player, game_list__dealt__gt=0)
    return seats.order_by("-series__event__date", "-series__event_id", "-series__number")


def course(seat: Seat) -> list[tuple[int, int]]:
    """Game number and running total, bonuses included. Paper sums are one step."""
    if seat.game_list is None:
        return []
    steps = {0: 0}
    for item, totals in walk(ledger_of(seat.game_list)):
        steps[item.last_game if isinstance(item, Sums) else item.number or 0] = totals[seat.number].total
    return list(steps.items())


def record_by_game(player: Player) -> list[GameRecord]:
    """As declarer, in games that he played himself and that were entered one by one."""
    found: dict[GameType | None, SeatTotal] = defaultdict(SeatTotal)
    asked = set()
    for said, provisional in _declared(player):
        found[said.facts.game].add_own(said.score, said.score > 0, said.score < 0)
        if provisional:
            asked.add(said.facts.game)
    return [
        GameRecord(game.value, name, own.won, own.lost, own.points, game in asked)
        for game, name in GAME_NAMES.items()
        if (own := found.get(game))
    ]


def _declared(player: Player) -> Iterator[tuple[Statement, bool]]:
    """Each game, and whether a question that could change his total is about it."""
    seats = list(played_seats(player).select_related("game_list__series__event"))
    own = {seat.game_list_id: seat.number for seat in seats}
    for ledger in ledgers([seat.game_list for seat in seats if seat.game_list]):
        seat = own[ledger.game_list.pk]
        questions = ledger.tally.questions if ledger.game_list.questions else []  # a tally of every list would be slow
        asked = {line.pk for question in questions if seat in question.seats for line in question.lines}
        for line in ledger.games:
            stood_in = any(each.covers(seat, line.number or 0) for each in ledger.substitutions)
            outcome = line.standing.outcome
            if outcome and outcome.declarer == seat and not (stood_in or ledger.on_paper(line.number)):
                yield line.standing, line.pk in asked


def rivalries(player: Player) -> list[Rivalry]:
    """How he finished against everyone he has shared a table with, the most frequent first."""
    mine = played_seats(player).filter(series__state=Series.State.CLOSED).order_by()
    figures = "result__score", "result__provisional"
    own = {game_list: result for game_list, *result in mine.values_list("game_list", *figures)}
    others = Seat.objects.filter(game_list__in=own).exclude(entry__player=player)
    found = _opponents(Player.objects.filter(pk__in=others.values("entry__player")))
    for game_list, who, total, provisional in others.values_list("game_list", "entry__player", *figures):
        own_total, own_provisional = own[game_list]
        margin, rivalry = own_total - total, found[who]
        rivalry.provisional |= bool(provisional or own_provisional)
        rivalry.ahead += margin > 0
        rivalry.behind += margin < 0
        rivalry.level += margin == 0
        rivalry.margin += margin
    return sorted(found.values(), key=lambda each: (-each.met, each.name))


def _opponents(players: QuerySet[Player]) -> dict[int, Rivalry]:
    facts = players.values_list("pk", "first_name", "last_name", "first_name_only", "birth_date", "listed", "key")
    return {
        pk: Rivalry(shown_name(first, last, first_only, born, date.today()), key if listed else "")
        for pk, first, last, first_only, born, listed, key in facts
    }
