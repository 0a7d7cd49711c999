import re

from django.urls import reverse

from tests.support import build


def test_every_page_of_a_list_begins_with_the_totals(directing, game_list, event):
    build.play(game_list, 2, game="clubs", matadors=-3, won=False)
    pages = [
        directing.get(reverse("list", args=[game_list.pk])).text,
        directing.get(reverse("public-list", args=[event.key, 1, 1])).text,
        directing.get(reverse("table-state", args=[game_list.code])).json()["sheet"],
    ]
    for page in pages:
        above = re.split('Summen vom Papier|class="sheet', page)[0]
        assert re.findall(r">(−?\d+)</td>", above) == ["30", "−146", "30", "30"]
        assert "Nach 1 von 48 Spielen" in above
