import pytest

from tests.support import build
from tournaments.events.penalties import penalise
from tournaments.models import Event
from tournaments.web.jinja import url


@pytest.mark.parametrize(("format", "start"), [("csv", b"\xef\xbb\xbfRang;"), ("xlsx", b"PK"), ("pdf", b"%PDF")])
def test_the_ranking_downloads_under_a_plain_file_name(client, event, format, start):
    Event.objects.update(name='Preis/skat "Mai"')
    answer = client.get(url("export-ranking", event.key, format=format))
    assert answer.content.startswith(start)
    assert answer["Content-Disposition"].endswith(f'filename="Preis-skat-Mai-Rangliste-08-01-2027.{format}"')


def test_an_unknown_format_is_not_found(client, event):
    assert client.get(url("export-ranking", event.key, format="doc")).status_code == 404


def test_the_file_names_deductions_and_who_is_not_ranked_and_only_then(client, event, game_list, director):
    def lines():
        file = client.get(url("export-ranking", event.key, format="csv")).content.decode("utf-8-sig")
        return [line.split(";")[7:] for line in file.splitlines()]

    build.play(game_list, 2)
    assert lines()[:2] == [["Gesamt"], ["70"]]
    penalise(game_list.seats.get(number=2).entry, "points", 25, "Zu spät", director)
    penalise(game_list.seats.get(number=3).entry, "exclusion", 0, "Streit", director)
    others = [["0", "", ""]] * 2
    assert lines() == [["Gesamt", "Darin Abzug", "Anmerkung"], ["45", "-25", ""], *others, ["0", "", "nicht gewertet"]]
