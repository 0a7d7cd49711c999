"""Clubs, events and games for tests, made through the product's own verbs."""

from datetime import date
from uuid import uuid4

from django.contrib.auth.models import User

from skat.rules.facts import Facts
from tournaments.core.changes import changing
from tournaments.core.ledger import current, ledger_of
from tournaments.events.entries import enter_players, newcomer
from tournaments.events.series import start_series
from tournaments.events.setup import create_event
from tournaments.lists.games import enter_game
from tournaments.models import Club, Official, Player, Preset
from tournaments.seating.drawing import seat_series


def official(club, name, *roles):
    user = User.objects.create_user(f"{name}-{club.pk}".lower())
    return Official.objects.create(club=club, user=user, name=name, **{f"is_{role}": True for role in roles})


def director(club_name="Reizende Buben"):
    return official(Club.objects.create(name=club_name), "Helga", "director")


def event(by, players=4, preset=Preset.CLUB_NIGHT, **settings):
    made = create_event(by.club, "Spielabend", date(2027, 1, 8), preset, by, **settings)
    people = [Player(club=by.club, first_name=f"Vor{n}", last_name=f"Nach{n}") for n in range(1, players + 1)]
    enter_players(made, Player.objects.bulk_create(people), by)
    return made


def enter_newcomer(event, name, by):
    guest = newcomer(event.club_id, name)
    with changing(event.pk):
        guest.save()
        return enter_players(event, [guest], by)[0]


def running_series(event, by, **options):
    series = seat_series(event, by, **options)
    start_series(series, by)
    return series


def play(game_list, declarer=None, by=None, **facts):
    """Enter the next game: hearts with 1, won, by forehand, unless told otherwise."""
    game_list = current(game_list)
    number = ledger_of(game_list).next_number
    facts = facts or {"game": "hearts", "matadors": 1, "won": True}
    declarer = declarer or game_list.rota.deal(number).players[0]
    return game_list.games.get(pk=enter_game(game_list, uuid4(), number, declarer, Facts(**facts), by).pk)


def line(game):
    """What counts for that game now."""
    return ledger_of(current(game.game_list)).line_with(game.pk)


def line_at(game_list, number):
    return ledger_of(current(game_list)).line(number)


def lines(game_list):
    """The games that the list shows, in their order."""
    return ledger_of(current(game_list)).games


def scores(game_list):
    return [line.score for line in lines(game_list)]


def questions(game_list):
    return ledger_of(current(game_list)).tally.questions


def provisional(game_list):
    return list(game_list.seats.filter(result__provisional=True).order_by("number").values_list("number", flat=True))


def totals(game_list):
    return list(game_list.seats.order_by("number").values_list("result__score", flat=True))
