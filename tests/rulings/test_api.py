from uuid import uuid4

import pytest

from tests.rulings.stories import LOST, WANDERING_SKAT, call, ruled
from tests.support import build
from tournaments.lists.locks import confirm_list
from tournaments.web.tokens import issue_token


@pytest.fixture
def post(client):
    def post(path, by=None, **body):
        headers = {"Authorization": f"Bearer {issue_token(by, 'Test')}"} if by else {}
        return client.post(f"/api{path}", body, content_type="application/json", headers=headers)

    return post


def test_a_table_calls_about_the_current_game_or_an_earlier_one(post, game_list, director):
    path, earlier, uid = f"/lists/{game_list.code}/calls", build.play(game_list), uuid4()
    assert [post(path, id=uid, number=2).status_code for _ in range(2)] == [201, 200]
    assert post(path, id=uuid4(), number=3, game=build.line(earlier).uid).json()["number"] == 1
    assert post(path, id=uuid4(), number=9).status_code == 409
    assert post(path, id=uuid4(), number=3, game=uuid4()).status_code == 422
    confirm_list(game_list, director)
    assert post(path, id=uuid4(), number=3).status_code == 403


def test_a_script_runs_a_case_from_call_to_appeal(post, client, game_list, event, referee, director):
    case = post(f"/events/{event.pk}/cases", referee, id=uuid4(), series=1, table=1, number=1).json()
    path = f"/cases/{case['id']}"
    assert post(f"{path}/take", referee).json()["state"] == "taken"
    post(f"{path}/statements", referee, side="table", text="Der Skat wanderte.")
    assert post(f"{path}/findings", referee, facts={"kind": "auction", "events": 3}).status_code == 422
    finding = post(f"{path}/findings", referee, facts=WANDERING_SKAT).json()["findings"][0]
    assert finding["advice"]["may_bid"] == ["forehand"]
    assert "3.2.16" in post(f"{path}/opinions", referee, outcome="redeal").json()["errors"][0]["text"]
    post(f"{path}/decisions", referee, action="play_on", barred=[3, 4], clauses=["3.3.9"])
    assert post(f"{path}/appeals", referee, seat=4, text="Ich durfte.").json()["state"] == "panel"
    lost = {"game": "hearts", "matadors": 1, "won": False}
    post(f"{path}/decisions", director, level="panel", action="score", declarer=2, facts=lost, text="So fiel es.")
    assert build.totals(game_list) == LOST
    headers = {"Authorization": f"Bearer {issue_token(referee, 'Test')}"}
    for listing in ("/api/cases?text=wanderte&kind=auction", f"/api/events/{event.pk}/cases"):
        (found,) = client.get(listing, headers=headers).json()
        assert [each["departs"] for each in found["decisions"]] == [False, True]


def test_another_clubs_token_finds_no_case(post, game_list):
    assert post(f"/cases/{call(game_list).pk}/take", build.director("Andere")).status_code == 404


def test_a_script_closes_a_false_alarm_but_no_decided_case(post, game_list, referee):
    closed = post(f"/cases/{call(game_list).pk}/withdrawal", referee).json()
    assert (closed["state"], closed["withdrawn_by_id"], closed["decisions"]) == ("withdrawn", referee.pk, [])
    assert post(f"/cases/{ruled(game_list, referee).pk}/withdrawal", referee).status_code == 409
