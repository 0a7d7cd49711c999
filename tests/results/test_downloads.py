import pytest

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
