"""Reading and setting an event's house."""

from tests.api.conftest import Script, fields
from tests.support import build


def test_a_house_is_set_as_a_whole(director):
    call, house = Script(director), {"kontra": True, "loss_bonus": {"4": 20}}
    made = call("POST events", {"name": "Pokal", "house": house}, 201)
    assert made["house"] == house
    path = f"PATCH events/{made['id']}"
    assert call(path, {"rounds": 6})["house"] == house
    assert fields(call(path, {"house": {"grand_base": 99}}, 422)) == ["house.grand_base"]
    seen = call(path, {})["seen"]
    assert call(path, {"house": {}, "seen": seen})["house"] == {}
    call(path, {"house": house, "seen": seen}, 409)


def test_after_play_has_begun_it_needs_a_confirmation(game_list, event, director):
    call, path, sent = Script(director), f"PATCH events/{event.pk}", {"name": "Neu", "house": {"game_bonus": 40}}
    build.play(game_list, 2)
    refusal = call(path, sent, 409)
    entry = game_list.seats.get(number=2).entry_id
    assert refusal["totals"] == [{"entry": entry, "series": 1, "before": 70, "after": 60}]
    assert fields(call(path, sent | {"confirm": refusal["confirm"] + 1}, 409)) == [""]
    call(path, sent | {"confirm": refusal["confirm"], "rule_book": "isko-1999"}, 422)
    assert (call(f"GET events/{event.pk}")["name"], build.totals(game_list)) == ("Spielabend", [0, 70, 0, 0])
    assert call(path, sent | {"confirm": refusal["confirm"]})["name"] == "Neu"
    assert build.totals(game_list) == [0, 60, 0, 0]
