"""What a player has done over all of the club's events."""

from dataclasses import dataclass
from datetime import date

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Sum
from django.db.models.fields.json import KT

from skat.rules.names import GAME_NAMES
from skat.rules.phrases import Phrase
from tournaments.core.ledger import ledger_of
from tournaments.models import Footer, Game, Occupant, Player, Seat, Series
from tournaments.models.player import shown_name


@dataclass(frozen=True)
class GameRecord:
    game: str
    name: Phrase
    won: int
    lost: int
    points: int


@dataclass(slots=True)
class Rivalry:
    name: str
    key: str  # empty unless his page is listed
    ahead: int = 0
    behind: int = 0
    level: int = 0
    margin: int = 0

    @property
    def met(self) -> int:
        return self.ahead + self.behind + self.level


def played_seats(player: Player) -> QuerySet[Seat]:
    """Those with games on their list, the latest first."""
    seats = Seat.objects.filter(Seat.outside_bin(), entry__player=player, game_list__dealt__gt=0)
    return seats.order_by("-series__event__date", "-series__event_id", "-series__number")


def course(seat: Seat) -> list[tuple[int, int]]:
    """Game number and running total, bonuses included. A paper footer is one step."""
    if seat.game_list is None:
        return []
    steps = {0: 0}
    for item, totals in ledger_of(seat.game_list).walk():
        steps[item.last_game if isinstance(item, Footer) else item.number or 0] = totals[seat.number].total
    return list(steps.items())


def record_by_game(player: Player) -> list[GameRecord]:
    """As declarer, in games that he played himself and that were entered one by one."""
    covering = {"game_list": OuterRef("game_list"), "first_game__lte": OuterRef("number")}
    not_over = Q(last_game__gte=OuterRef("number"))
    games = Game.objects.filter(
        ~Exists(Footer.objects.filter(not_over, withdrawn=False, **covering)),
        ~Exists(Occupant.objects.filter(not_over | Q(last_game=None), seat=OuterRef("declarer"), **covering)),
        Game.outside_bin(),
        game_list__seats__entry__player=player,
        game_list__seats__number=F("declarer"),
        state=Game.State.SCORED,
    )
    sums = games.values_list(KT("stored_facts__game")).annotate(
        won=Count("pk", filter=Q(score__gt=0)), lost=Count("pk", filter=Q(score__lt=0)), points=Sum("score")
    )
    found = {game: figures for game, *figures in sums}
    return [GameRecord(game.value, name, *found[game]) for game, name in GAME_NAMES.items() if game in found]


def rivalries(player: Player) -> list[Rivalry]:
    """How he finished against everyone he has shared a table with, the most frequent first."""
    mine = played_seats(player).filter(series__state=Series.State.CLOSED).order_by()
    own = dict(mine.values_list("game_list", "total"))
    others = Seat.objects.filter(game_list__in=own).exclude(entry__player=player)
    found = _opponents(Player.objects.filter(pk__in=others.values("entry__player")))
    for game_list, who, total in others.values_list("game_list", "entry__player", "total"):
        margin, rivalry = own[game_list] - total, found[who]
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
