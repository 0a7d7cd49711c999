from io import BytesIO
from threading import Event
from uuid import uuid4

import pytest
from django.test import Client

from tests.hosting.archives import archive_of, contents
from tests.support import build
from tests.support.threads import at_once, overtaken
from tournaments.core.refusals import Refused
from tournaments.hosting.backups import backups_of, plan_of, restore_after_backup
from tournaments.models import Game, GameStatement, Player
from tournaments.web.jinja import url

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"


def send(code, number):
    game = {"id": str(uuid4()), "number": number, "ending": "passed"}
    return Client().post(url("api:add_game", code), game, content_type="application/json")


def test_each_acknowledged_game_is_in_the_database_or_in_the_backup_taken_before(director):
    codes = [each.code for each in build.running_series(build.event(director, players=16), director).lists.all()]
    Player.objects.bulk_create(Player(club=director.club, last_name=f"Gast {n}") for n in range(5000))
    archive, restored, acknowledged, statuses = archive_of(director.club), Event(), set(), set()

    def play(code):
        for _ in range(48):
            if restored.wait(0.02):
                break
            answer = send(code, Game.objects.filter(game_list__code=code).count() + 1)
            statuses.add(answer.status_code)
            if answer.status_code == 201:
                acknowledged.add(answer.json()["id"])

    def restore():
        try:
            restore_after_backup(BytesIO(archive), director)
        finally:
            restored.set()

    assert at_once(restore, *(lambda code=code: play(code) for code in codes))[0] is None
    before = contents(backups_of(director.club)[0].read_bytes())["tournaments.gamestatement"]
    kept = {game["uid"] for game in before} | set(map(str, GameStatement.objects.values_list("uid", flat=True)))
    assert acknowledged - kept == set()
    assert statuses <= {201, 409}


def test_a_game_that_waited_for_a_restore_is_refused_and_can_be_sent_again(game_list, director):
    archive = archive_of(director.club)
    late = overtaken(lambda: send(game_list.code, 1), by=lambda: restore_after_backup(BytesIO(archive), director))
    assert (late.status_code, Game.objects.count()) == (409, 0)
    assert send(game_list.code, 1).status_code == 201


def test_without_a_backup_nothing_is_restored_and_the_cause_is_kept(game_list, director, settings):
    archive = archive_of(director.club)
    build.play(game_list)
    settings.DATA_DIR.write_text("no folder")
    with pytest.raises(Refused, match="nicht sichern"):
        restore_after_backup(BytesIO(archive), director)
    assert Game.objects.count() == 1
    assert plan_of(director.club).failure
