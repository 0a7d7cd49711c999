"""Working on with what release 0.1.0 stored. The `notes` in tests/golden/figures.json say what each table holds."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from rulings.before_and_after import changes_by
from rulings.book import decided
from rulings.decisions import decide
from rulings.models import Action, Case, Decision, Level
from rulings.proposals import Order
from rulings.search import search
from skat.rules.statements import Authority
from tests.golden.database import HERE, put_released_database
from tests.hosting.archives import archive_of, contents, results, rewritten
from tests.hosting.running import Installation, fresh_database_url
from tests.support import build
from tests.support.clauses import of_1999
from tournaments.clubs.anonymity import make_anonymous
from tournaments.core.ledger import ledger_of
from tournaments.core.refusals import Refused
from tournaments.core.retired_codes import retire_code
from tournaments.hosting.archive.restore import restore_club
from tournaments.lists.questions import answer_question
from tournaments.models import Event, GameList, LogEntry, Player
from tournaments.models.base import uuid_from_key

pytestmark = pytest.mark.database

RELEASED = (HERE / "reizende-buben.vorhand").read_bytes()
SMALL = (HERE / "herz-dame.vorhand").read_bytes()
EXPORT = """
from tournaments.hosting.archive.export import export_club
with open("upgraded.vorhand", "wb") as file:
    export_club(Club.objects.get(name="Reizende Buben"), file)
"""
# The process ends without any cleaning up, as in a power cut, when a function is called for the nth time.
CUT_OFF = """
import os
from unittest.mock import patch
from django.core.management import call_command
from {module} import {function} as real
calls = []
def cut_off(*arguments):
    calls.append(arguments)
    return os._exit(9) if len(calls) == {nth} else real(*arguments)
with patch("{module}.{function}", cut_off):
    call_command("migrate")
"""


def restore(archive, by):
    restore_club(BytesIO(archive), by)


def table(event, number):
    return GameList.objects.select_related("series__event").get(series__event__name=event, table=number)


def line(event, table_number, number):
    return ledger_of(table(event, table_number)).line(number)


def answer(game_list, choice, by):
    (question,) = ledger_of(game_list).tally.questions
    answer_question(game_list, question.key, choice, by)
    assert ledger_of(table(game_list.series.event.name, game_list.table)).tally.questions == []


def reverse(event, table_number, by):
    case = Case.objects.filter(game_list=table(event, table_number)).last()
    decide(case, Level.COURT, Order(Action.STANDS, of_1999("4.1.3")), by)


def without_names(rows):
    """A restore matches officials to those who are there, so their order differs. Cards get their codes by lot."""
    people = ("by", "referee", "opened_by", "official")
    assert len({entry.pop("code") for entry in rows["tournaments.entry"]}) == len(rows["tournaments.entry"])
    return {label: [{k: v for k, v in row.items() if k not in people} for row in own] for label, own in rows.items()}


def test_an_upgrade_that_is_cut_off_goes_on_and_gives_what_the_old_archive_gives(tmp_path, director):
    with Installation(tmp_path, DATABASE_URL=fresh_database_url()) as server:
        put_released_database(server)
        for module, function in (("archive.rows", "update_rows"), ("upgrade", "renew_event")):
            script = CUT_OFF.format(module=f"tournaments.hosting.{module}", function=function, nth=3)
            assert server.run("shell", "-c", script, check=False).returncode == 9
        server.start()
        server.kill()
        server.run("shell", "-c", f"assert not Seat.objects.filter(result=None).exclude(series__state='draft'){EXPORT}")
        assert json.loads(server.run("audit", "--json").stdout)["differences"] == []
    upgraded = (tmp_path / "upgraded.vorhand").read_bytes()
    assert json.loads(ZipFile(BytesIO(upgraded)).read("manifest.json"))["format"] == 2

    for archive in (upgraded, RELEASED):
        restore(archive, director)
        assert without_names(results(archive_of(director.club))) == without_names(results(upgraded))


def test_each_statement_has_the_authority_of_its_act(director):
    def authorities(*place):
        return [Authority(each.authority).name for each in line(*place).statements]

    restore(RELEASED, director)
    assert authorities("Listen", 2, 3) == ["ENTRY", "ENTRY", "CORRECTION"]
    assert authorities("Listen", 4, 4) == ["ENTRY", "CORRECTION"]
    assert authorities("Urteile", 2, 1) == ["ENTRY", "REFEREE", "PANEL", "COURT"]
    assert authorities("Urteile", 4, 1) == ["ENTRY", "REFEREE", "ENTRY"]
    assert authorities("Urteile", 7, 1) == ["ENTRY", "REFEREE"]
    assert authorities("Urteile", 8, 1) == ["ENTRY", "REFEREE", "PANEL"]
    assert authorities("Urteile", 9, 1) == ["ENTRY", "REFEREE", "PANEL", "PANEL", "COURT", "COURT"]


def test_a_released_number_keeps_its_meaning_and_its_case_is_found(director):
    restore(RELEASED, director)
    misdeal, wrong_dealer = (Case.objects.get(game_list=table("Urteile", number)) for number in (5, 6))
    assert misdeal.decisions.get().cited == of_1999("3.2.9")
    assert wrong_dealer.decisions.get().cited == of_1999("3.2.13")
    assert ("isko-2018", "4.1.4") in Decision.objects.filter(action=Action.SCORE).first().cited
    for words, case in (("Falsche gegeben wiederholt", wrong_dealer), ("3.2.12 Karten", misdeal)):
        assert list(search(decided(director.club_id), text=words, typed=False)) == [case]


@pytest.mark.parametrize("clauses", [["9.9"], [["isko-2018", "4.1"]], "4.1", None])
def test_an_old_archive_with_an_unknown_clause_is_refused(director, clauses):
    damaged = rewritten(RELEASED, lambda tables: tables["rulings.decision"][0].update(clauses=clauses), format=1)
    with pytest.raises(Refused, match="beschädigt"):
        restore(damaged, director)


def test_a_released_decision_that_reversed_and_then_ruled_ends_on_its_ruling(director):
    restore(RELEASED, director)
    game_list = table("Urteile", 9)
    changes = [changes_by(ledger_of(game_list), each) for each in game_list.cases.get().decisions.all()]
    assert [(change.before.score, change.after.score) for (change,) in changes] == [(20, -40), (-40, 0), (0, -60)]


def test_no_game_has_fewer_corrections_than_a_phone_has_seen(director):
    restore(RELEASED, director)
    now = {str(each.uid): each.corrections for one in GameList.objects.all() for each in ledger_of(one).lines}
    assert [game for game in contents(RELEASED)["tournaments.game"] if now[game["uid"]] < game["corrections"]] == []


def test_one_tap_settles_a_contradiction(director):
    restore(RELEASED, director)
    for number, game, score in ((1, 1, -40), (2, 1, -40), (6, 1, 20), (10, 5, -144)):
        answer(table("Widersprüche", number), "count", director)
        assert line("Widersprüche", number, game).score == score
    answer(table("Widersprüche", 19), "join-7", director)
    assert build.totals(table("Widersprüche", 19))[3] == 0


def test_an_old_ruling_can_be_reversed(director):
    restore(RELEASED, director)
    for number in (2, 11, 17, 20):
        reverse("Urteile", number, director)
    assert [line("Urteile", number, 1).score for number in (2, 11)] == [20, 20]
    # Only the paper knows what the game was before.
    for number in (17, 20):
        assert line("Urteile", number, 5).state == "open"
        assert table("Urteile", number).provisional


def test_a_gap_before_paper_sums_does_not_become_the_next_game(director):
    def strike_game_three(tables):
        place = [row["code"] for row in tables["tournaments.gamelist"]].index(code) + 1
        games = tables["tournaments.game"]
        (game,) = [row for row in games if (row["game_list"], row["number"]) == (place, 3)]
        revisions = tables["tournaments.revision"]
        before = {name: game.get(name) for name in revisions[0]}
        revisions.append(before | {"game": games.index(game) + 1, "at": "2100-01-01 00:00:00+00:00", "reason": ""})
        game.update(state="struck", number=None)

    restore(RELEASED, director)
    code = table("Papier", 2).code
    restore(rewritten(RELEASED, strike_game_three, format=1), director)
    ledger = ledger_of(table("Papier", 2))
    assert (ledger.next_number, ledger.line(3).state) == (9, "open")
    assert {each.kind for each in ledger.tally.questions} == {"open-line", "doubt"}


def test_stored_values_have_keys_versions_and_uuids(director):
    restore(RELEASED, director)
    assert all("key" in action for action in LogEntry.objects.values_list("action", flat=True))
    scored = Decision.objects.filter(action=Action.SCORE)
    assert {(each.stored_facts["rules"], each.stored_verdict["v"]) for each in scored} == {("isko-2018", 1)}
    assert all(row.uuid == uuid_from_key(row.key) for row in (*Player.objects.all(), *Event.objects.all()))


def test_an_old_archive_brings_back_neither_a_name_nor_a_code(director):
    restore(SMALL, director)
    player, game_list = Player.objects.first(), GameList.objects.first()
    name, successor = player.last_name, retire_code(director.club_id, game_list.code)
    make_anonymous(player, director)
    restore(SMALL, director)
    assert Player.objects.get(uuid=player.uuid).is_anonymous
    assert Player.objects.get(uuid=player.uuid).last_name != name
    assert set(GameList.objects.values_list("code", flat=True)) & {game_list.code, successor} == {successor}


@pytest.mark.parametrize(
    ("label", "values", "cause"),
    [
        ("game", {"stored_facts": {"game": "hearts", "trumpf": "rot"}}, "beschädigt"),
        ("game", {"stored_verdict": ["gewonnen"]}, "beschädigt"),
        ("game", {"entered_at": "gestern"}, "beschädigt"),
        ("game", {"game_list": 99}, "beschädigt"),
        ("revision", {"game": 99}, "beschädigt"),
        ("logentry", {"action": ["angemeldet"]}, "beschädigt"),
        ("club", {"wappen": "x"}, "neueren Version"),
    ],
)
def test_a_bad_old_archive_is_refused_whole(event, director, label, values, cause):
    before = contents(archive_of(director.club))
    with pytest.raises(Refused, match=cause):
        restore(rewritten(SMALL, lambda tables: tables[f"tournaments.{label}"][0].update(values), format=1), director)
    assert contents(archive_of(director.club)) == before
