"""Which list a sheet's QR code names. Only a current code of the photo's own series is followed unasked."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from skat.rules.phrases import Phrase, phrase
from tournaments.lists.locks import title
from tournaments.models import GameList, Series
from tournaments.models.base import CODE_ALPHABET, CODE_LENGTH

TABLE_ADDRESS = re.compile(f"/t/([{CODE_ALPHABET}]{{{CODE_LENGTH}}})/$")


class Found(NamedTuple):
    game_list: GameList | None = None
    cause: Phrase | None = None  # why a code was not followed


def list_named_by(qr_texts: Iterable[str], series: Series) -> Found:
    codes = {match[1] for text in qr_texts if (match := TABLE_ADDRESS.search(text))}
    if not codes:
        return Found()
    if len(codes) > 1:
        return Found(cause=phrase("Auf dem Foto sind die QR-Codes mehrerer Tische."))
    game_list = GameList.objects.filter(series__event=series.event_id, code__in=codes).first()
    if game_list is None:
        return Found(cause=phrase("Der QR-Code auf dem Blatt gehört nicht zu diesem Turnier, oder er wurde erneuert."))
    if game_list.series_id != series.pk:  # a sheet that was left over may have been used for a later series
        return Found(cause=phrase("Das Blatt wurde für eine andere Serie gedruckt: %(list)s.", list=title(game_list)))
    return Found(game_list)
