from tests.support import build
from tournaments.events.setup import change_event
from tournaments.models import Event, Player


def test_a_copy_keeps_the_settings_and_last_times_players_are_one_tap_away(directing, director, event):
    change_event(event, director, rounds=9, prefer_threes=True)
    event.side_rankings.create(name="Damen", kind="women")
    directing.post(f"/clubs/{director.club_id}/events/new/", {"kind": "copy", "date": "2027-01-15"})
    copy = Event.objects.get(date="2027-01-15")
    assert (copy.name, copy.rounds, copy.prefer_threes, copy.side_rankings.get().name) == (
        "Spielabend",
        9,
        True,
        "Damen",
    )
    assert copy.key != event.key and not copy.entries.exists()
    directing.post(f"/events/{copy.pk}/entries/many/", {"who": "last"})
    assert copy.entries.count() == event.entries.count() == 4


def test_unticking_removes_only_who_has_not_played(directing, director, event, game_list):
    directing.post(f"/events/{event.pk}/entries/", {"name": "Egon Spät"})
    for player in Player.objects.filter(last_name__in=["Spät", "Nach1"]):
        directing.post(f"/events/{event.pk}/entries/tick/", {"player": player.pk})
    assert list(event.entries.values_list("status", flat=True)) == ["withdrawn", "playing", "playing", "playing"]


def test_a_series_does_not_close_unnoticed_over_a_short_list(directing, game_list):
    path = f"/series/{game_list.series_id}/close/"
    assert "0 von 48 Spielen" in directing.post(path).text
    game_list.series.refresh_from_db()
    assert game_list.series.state == "running"
    directing.post(path, {"despite": "1"})
    game_list.series.refresh_from_db()
    assert game_list.series.state == "closed"


def test_scored_games_fix_the_rule_book_and_keep_the_event(directing, event, game_list):
    build.play(game_list)
    settings = {"name": "Neu", "date": "2027-01-08", "planned_series": 2, "rounds": 12, "minutes": 120}
    refused = directing.post(f"/events/{event.pk}/settings/", settings | {"rule_book": "osko-2005"})
    assert "nicht mehr ändern" in refused.text and 'value="Neu"' in refused.text
    assert "schon Ergebnisse" in directing.post(f"/events/{event.pk}/delete/", follow=True).text
    assert Event.objects.get().rule_book == "isko-2018"


def test_an_event_made_by_mistake_can_be_deleted(directing, event, game_list):
    directing.post(f"/events/{event.pk}/delete/")
    assert Event.objects.get().binned_at and Player.objects.count() == 4


def test_the_log_says_who_changed_what(directing, event):
    entry = event.entries.first()
    directing.post(
        f"/events/{event.pk}/penalties/",
        {"player": entry.start_number, "kind": "points", "points": 50, "reason": "zu spät"},
    )
    log = directing.get(f"/events/{event.pk}/log/").text
    assert all(part in log for part in ("Helga", "Vor1 Nach1", "50 Strafpunkte", "zu spät"))


def test_no_qr_code_points_at_loopback(directing, game_list):
    path = f"/lists/{game_list.pk}/"
    assert 'class="qr"' not in directing.get(path, headers={"Host": "127.0.0.1:8000"}).text
    assert f"http://saal.test/t/{game_list.code}/" in directing.get(path, headers={"Host": "saal.test"}).text
    codes = f"/series/{game_list.series_id}/codes/"
    assert 'class="qr"' not in directing.get(codes, headers={"Host": "localhost:8000"}).text
    assert 'class="qr"' in directing.get(codes, headers={"Host": "saal.test"}).text
