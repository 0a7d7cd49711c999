"""The public learns who scored what, but never who did wrong."""

import json
from uuid import uuid4

import pytest
from django.urls import reverse

from rulings.decisions import decide
from rulings.models import Action, Level
from rulings.proposals import Order
from skat.rules.facts import Facts
from tests.rulings.stories import LOSES, call, ruled
from tests.support import build
from tests.support.clauses import of_1999
from tournaments.core.refusals import Refused
from tournaments.events.penalties import penalise
from tournaments.lists.corrections import strike_game
from tournaments.lists.games import enter_game
from tournaments.models import Player
from tournaments.seating.substitutions import name_stand_in, wrong_seat

HEARTS = {"game": "hearts", "matadors": 1, "won": True}


@pytest.fixture
def barred(game_list, referee):
    """The name of seat 3, who may not bid in game 1."""
    ruled(game_list, referee, Order(Action.PLAY_ON, of_1999("3.3.9"), barred=[3]))
    return game_list.seats.get(number=3).entry.player.shown_name


def public_game(client, event, game_list):
    return client.get(reverse("public-game", args=[event.key, game_list.games.get().pk])).text


def all_that_names_players(client, event, game_list):
    addresses = [
        reverse("public-list", args=[event.key, 1, 1]),
        *(reverse(name, args=[event.key]) for name in ("ranking", "export-ranking", "api:ranking")),
        *(reverse("entry-page", args=[event.key, entry.start_number]) for entry in event.entries.all()),
    ]
    replies = [client.get(address, {"format": "csv"}) for address in addresses]
    assert {reply.status_code for reply in replies} == {200}
    return " ".join([public_game(client, event, game_list), *(reply.content.decode() for reply in replies)])


@pytest.mark.parametrize("declarer", [None, 2, 3], ids=["still open", "played on", "he declared offline"])
def test_the_public_does_not_learn_who_was_barred(barred, client, event, game_list, director, declarer):
    if declarer:
        enter_game(game_list, uuid4(), 1, declarer, Facts(**HEARTS), None, waited=True)
    assert barred not in public_game(client, event, game_list)
    assert "ausgeschlossen" not in all_that_names_players(client, event, game_list)
    table = client.get(reverse("table-game", args=[game_list.code, build.line_at(game_list, 1).uid])).text
    assert f"Vom Reizen ausgeschlossen: {barred}" in table
    client.force_login(director.user)
    assert f"Vom Reizen ausgeschlossen: {barred}" in client.get(reverse("game", args=[game_list.games.get().pk])).text


@pytest.mark.parametrize(
    ("facts", "offence"),
    [
        ({"ending": "declarer_fault", "game": "hearts", "matadors": 1}, "Regelverstoß"),
        ({"ending": "declarer_threw", "game": "hearts", "matadors": 1, "cards_held": 10}, "wirft die Karten"),
        ({"ending": "left_before_bidding"}, "ohne Verbindung"),
    ],
)
def test_nor_why_a_game_was_broken_off(director, client, facts, offence):
    event = build.event(director, rule_book="osko-2005")
    game_list = build.running_series(event, director).lists.get()
    line = build.line(build.play(game_list, **facts))
    shown = all_that_names_players(client, event, game_list)
    assert offence not in shown
    assert not any(reason.text.render() in shown for reason in line.verdict.reasons)
    assert str(-line.score) in public_game(client, event, game_list)
    assert offence in client.get(reverse("table-game", args=[game_list.code, line.uid])).text
    strike_game(game_list.games.get(), director, "Doppelt")
    assert offence not in all_that_names_players(client, event, game_list)


def test_giving_up_is_no_offence_and_explains_itself(game_list, event, client):
    build.play(game_list, ending="declarer_resigned", game="hearts", matadors=1, cards_held=10)
    assert "ISkO 2018, 4.4.1" in public_game(client, event, game_list)


def test_nor_who_sat_at_the_wrong_table(game_list, event, director, client):
    build.play(game_list)
    wrong_seat(game_list, 2, 1, director)
    shown = all_that_names_players(client, event, game_list)
    assert "Platz 2: Spiel 1 zählt nicht" in shown
    assert "falschen Tisch" not in shown
    assert "falschen Tisch" in client.get(reverse("table-state", args=[game_list.code])).json()["sheet"]


def test_nor_which_game_a_public_ruling_is_about(game_list, event, referee, client):
    case = call(game_list)
    assert ">Streitfall<" not in all_that_names_players(client, event, game_list)
    decide(case, Level.REFEREE, LOSES, referee)
    assert ">Urteil<" not in all_that_names_players(client, event, game_list)
    assert ">Urteil<" in client.get(reverse("table-state", args=[game_list.code])).json()["sheet"]


def test_nor_that_someone_was_punished(game_list, event, director, client):
    build.play(game_list)
    first, second, *_others = event.entries.all()
    penalise(first, "points", 50, "Gepöbelt", director)
    penalise(second, "exclusion", 0, "Gezinkt", director)
    shown = all_that_names_players(client, event, game_list)
    assert [word for word in ("Straf", "ausgeschlossen", "Gepöbelt", "Gezinkt") if word in shown] == []
    assert all(words in shown for words in ("Abzug −50", "50 Punkte sind abgezogen", "nicht gewertet"))


@pytest.fixture
def refusal(barred):
    return f"{barred} (Platz 3) ist in diesem Spiel vom Reizen ausgeschlossen."


def test_a_form_from_before_the_ruling_says_by_name_who_may_not_declare(refusal, client, game_list):
    form = reverse("table-correct-game", args=[game_list.code, build.line_at(game_list, 1).uid])
    assert refusal in client.post(form, {"uid": uuid4(), "declarer": 3, "facts": json.dumps(HEARTS)}).text


@pytest.mark.parametrize("path", ["preview", "games"])
def test_so_does_the_api(refusal, client, game_list, path):
    game = HEARTS | {"declarer": 3, "id": uuid4(), "number": 1}
    reply = client.post(f"{reverse('api:list', args=[game_list.code])}/{path}", game, content_type="application/json")
    assert reply.json()["errors"] == [{"field": "declarer", "text": refusal}]


def test_a_game_that_waited_names_him_without_storing_his_name(barred, refusal, client, game_list):
    game = HEARTS | {"declarer": 3, "id": uuid4(), "number": 1, "waited": True}
    for _sent in range(2):
        reply = client.post(reverse("api:add_game", args=[game_list.code]), game, content_type="application/json")
        assert reply.json()["verdict"]["errors"][0]["text"] == refusal
    state = client.get(reverse("table-state", args=[game_list.code])).json()
    assert state["games"][0]["verdict"]["errors"][0]["text"] == refusal
    assert refusal in state["warnings"][0]
    assert refusal in client.get(reverse("table-game", args=[game_list.code, game["id"]])).text
    assert barred not in str(list(game_list.statements.values()))


def test_a_barred_stand_in_is_named_and_not_the_seats_owner(barred, game_list, director):
    guest = Player.objects.create(club=director.club, first_name="Gustav", last_name="Gast")
    name_stand_in(game_list, 3, guest, 1, director)
    with pytest.raises(Refused, match=r"^Gustav Gast \(Platz 3\) ist"):
        enter_game(game_list, uuid4(), 1, 3, Facts(**HEARTS), None)
