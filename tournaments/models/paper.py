from django.db import models
from django.utils.translation import gettext

from skat.rules.phrases import Phrase
from tournaments.models.base import ClubOwned, ShapedJSON
from tournaments.models.series import GameList


class PaperRuling(ClubOwned):
    """A ruling on a game that counts from paper, until the desk has seen to it that the figures hold it."""

    club_path = "game_list__series__event__club"

    game_list = models.ForeignKey(GameList, models.CASCADE, related_name="paper_rulings")
    number = models.PositiveSmallIntegerField()
    stored_text = ShapedJSON(Phrase)

    class Meta:
        ordering = ["number"]

    @property
    def text(self) -> str:
        return Phrase.model_validate(self.stored_text).render(gettext)
