from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from skat.photo.forms import COMMON_FORMS
from skat.photo.picture import MAX_BYTES, open_picture
from skat.photo.reading import Unreadable, totals_after
from skat.rules.lists import Rota
from tournaments.lists.command import ListCommand, read_house, seats_json
from tournaments.lists.paper.list_form import printed_forms


class Command(ListCommand):
    help = "Reads a photo of a paper list, and prints its games, totals and doubts. Needs no database."
    file_help, max_bytes = "a JPEG, PNG or WebP file", MAX_BYTES

    def read(self, data: bytes, options: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
        try:
            from skat.photo.reader import read_list
        except ModuleNotFoundError as error:
            raise CommandError(_("Zum Lesen von Fotos fehlt noch: scripts/setup --photo")) from error
        house, rota = read_house(options["house"]), Rota(options["seats"], rounds=0)
        forms = [*printed_forms(rota.size, house), *COMMON_FORMS]
        try:
            reading, _sheet = read_list(open_picture(data), forms, rota, options["rules"], house)
        except Unreadable as refusal:
            raise CommandError(refusal.cause.render(_)) from refusal
        totals = totals_after({game.number: game.outcome for game in reading.games}, rota, house)
        return {
            "games": [game.model_dump(include={"number", "declarer", "score", "sure"}) for game in reading.games],
            "seats": seats_json(totals.values()),
            "doubts": [{"number": doubt.number, "text": doubt.text.render(_)} for doubt in reading.doubts],
        }, []

    def lines(self, answer: dict[str, Any]) -> list[str]:
        about_game = _("Spiel %(number)s: %(cause)s")
        doubts = [
            about_game % {"number": doubt["number"], "cause": doubt["text"]} if doubt["number"] else doubt["text"]
            for doubt in answer["doubts"]
        ]
        return [*super().lines(answer), *doubts]
