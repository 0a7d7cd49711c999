"""What has become of each decision, wherever a case is told."""

import pytest
from django.urls import reverse

from rulings.decisions import decide
from rulings.models import Level
from rulings.panel import appeal
from tests.rulings.readers import as_json, report_text, table_notice, table_view
from tests.rulings.stories import LOSES, PASSES, UPHOLDS, ruled
from tests.support import build


@pytest.fixture
def appealed(game_list, referee):
    build.play(game_list)
    appeal(case := ruled(game_list, referee, LOSES), 2, "Ich habe bedient.", None)
    return case


@pytest.mark.parametrize("order", [UPHOLDS, LOSES], ids=["upheld", "scored alike"])
def test_a_ruling_that_the_panel_upholds_is_not_called_replaced(appealed, director, directing, client, order):
    decide(appealed, Level.PANEL, order, director)
    game = directing.get(reverse("game", args=[appealed.game_id])).text
    case = directing.get(reverse("case", args=[appealed.pk])).text
    for text in (case, table_view(client, appealed), table_notice(client, appealed), report_text(directing, appealed)):
        assert "bestätigt" in text
        assert "ersetzt" not in text
    assert (game.count("Bestätigt"), game.count("Danach")) == (1, 1)


@pytest.mark.parametrize(
    ("panel", "court", "fates"),
    [
        (UPHOLDS, UPHOLDS, ["upheld", "upheld", "stands"]),
        (PASSES, UPHOLDS, ["replaced", "upheld", "stands"]),
        (UPHOLDS, PASSES, ["replaced", "replaced", "stands"]),
    ],
)
def test_a_ruling_is_upheld_only_while_it_holds(appealed, director, directing, client, panel, court, fates):
    decide(appealed, Level.PANEL, panel, director)
    decide(appealed, Level.COURT, court, director)
    assert [each["fate"] for each in as_json(client, appealed, director)["decisions"]] == fates
    for text in (table_view(client, appealed), report_text(directing, appealed)):
        assert text.count("ersetzt") == fates.count("replaced")
