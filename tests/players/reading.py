"""A player's page as he reads it, and as it asks for news."""

import re
from html import unescape

from django.urls import reverse

from tests.support import build

POLL = re.compile(r'hx-get="([^"]*poll=[^"]*)"')


def card_path(entry):
    return reverse("card-page", args=[entry.code])


def public_path(entry):
    return reverse("entry-page", args=[entry.event.key, entry.start_number])


def game_path(entry, game):
    return reverse("card-game", args=[entry.code, build.line(game).uid])


def words(response):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


class OpenPage:
    def __init__(self, client, path, **query):
        self.client, self.etags, self.last = client, {}, client.get(path, query)
        self._note_address()

    def _note_address(self):
        self.address = unescape(POLL.search(self.last.text)[1])

    def poll(self):
        self.last = self.client.get(
            self.address, headers={"HX-Request": "true", "If-None-Match": self.etags.get(self.address, "")}
        )
        if self.last.status_code == 200:
            self.etags[self.address] = self.last["ETag"]
            self._note_address()
        return self.last
