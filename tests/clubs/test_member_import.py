from datetime import date

import pytest
from django.core.management import CommandError, call_command

from tests.exchange.samples import MEMBERS, as_csv
from tests.support import build
from tournaments.models import Player
from tournaments.web.jinja import url


@pytest.fixture
def path(director):
    return url("import-members", director.club_id)


def test_a_preview_stores_nothing_and_the_same_file_twice_adds_nobody(upload, path):
    assert "4 neu" in upload(path, as_csv(MEMBERS), confirm=False).text
    assert not Player.objects.exists()
    assert upload(path, as_csv(MEMBERS)).status_code == 302
    assert "0 neu, 0 geändert, 4 schon bekannt" in upload(path, as_csv(MEMBERS), confirm=False).text
    assert [each.birth_date.year for each in Player.objects.filter(last_name="Köhler")] == [1949, 1970]


def test_only_what_was_previewed_can_be_confirmed(upload, path):
    assert upload(path, as_csv(MEMBERS), confirm=False, seal="other").status_code == 200
    assert not Player.objects.exists()


def test_known_members_are_brought_up_to_date_and_lose_nothing(upload, path):
    upload(path, as_csv(MEMBERS))
    newer = "Name;Mitgliedsnummer;Geburtsdatum;Verein\nIrène Ott;31008;23.10.1957;\nJOERG KOEHLER;;14.3.1970;Suhl"
    assert "bisher Nachname: Strauß" in upload(path, newer, confirm=False).text
    upload(path, newer)
    married, moved = Player.objects.get(member_number="0031008"), Player.objects.get(member_number="0044001")
    assert (str(married), married.home_club) == ("Irène Ott", "Grüne Neune")
    assert (str(moved), moved.home_club, Player.objects.count()) == ("Jörg Köhler", "Suhl", 4)


def test_a_number_given_out_again_is_another_person(upload, path):
    upload(path, "Name;Mitgliedsnummer\nUwe Ott;5")
    upload(path, "Name;Mitgliedsnummer\nUwe Lenz;5")
    assert [str(each) for each in Player.objects.all()] == ["Uwe Lenz", "Uwe Ott"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name\nUte Lenz\nJörg Köhler", "Zeile 3: „Jörg Köhler“ gibt es mehrmals"),
        ("Name\nUte Lenz\nUte Lenz", "Zeile 3: „Ute Lenz“ steht schon in Zeile 2"),
        ("Name;geb.\nUte Lenz;\nUwe Ott;bald", "Zeile 3: „bald“ ist kein Datum"),
    ],
)
def test_all_or_nothing(upload, path, text, message):
    upload(path, as_csv(MEMBERS))
    answer = upload(path, text)
    assert (answer.status_code, message in answer.text, Player.objects.count()) == (422, True, 4)


def test_straight_into_an_event_with_teams(upload, path, director):
    event = build.event(director, players=0)
    text = "Name;Mannschaft\n" + "".join(f"Uwe Ott{n};Aue\n" for n in range(5)) + "Ute Lenz;\nIna Alt;Suhl"
    for _twice in range(2):
        upload(path, text, event=event.pk)
    teams = {team.name: [member.is_substitute for member in team.members.all()] for team in event.teams.all()}
    assert (event.entries.count(), teams) == (7, {"Aue": [False] * 4 + [True], "Suhl": [False]})
    assert "anderen Mannschaft" in upload(path, "Name;Team\nNeu Ling;Gera\nIna Alt;Aue", event=event.pk).text
    assert (Player.objects.count(), event.teams.count()) == (7, 2)


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_exported_members_are_known_again(upload, path, directing, director, format):
    upload(path, as_csv(MEMBERS))
    director.club.players.create(last_name="=Ott", birth_date=date(1900, 3, 1), is_guest=True)
    exported = directing.get(url("members", director.club_id, format=format)).content
    assert "0 neu, 0 geändert, 5 schon bekannt" in upload(path, exported, confirm=False).text


def test_the_command_stores_into_the_only_club_or_the_one_named(director, tmp_path):
    (file := tmp_path / "m.csv").write_bytes(as_csv(MEMBERS))
    call_command("import_players", file)
    other = build.director("Fremde").club
    with pytest.raises(CommandError, match="--club"):
        call_command("import_players", file)
    call_command("import_players", file, "--club", other.pk)
    assert (director.club.players.count(), other.players.count()) == (4, 4)


def test_newcomers_to_a_preisskat_are_guests_and_members_stay_members(upload, path, director):
    event = build.event(director, players=1, preset="preisskat")
    upload(path, "Name\nVor1 Nach1\nNeu Ling", event=event.pk)
    assert dict(Player.objects.values_list("last_name", "is_guest")) == {"Nach1": False, "Ling": True}
