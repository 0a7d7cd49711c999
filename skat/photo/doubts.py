"""What the desk is told about a line that is not sure. A writer's mistake comes with its effect."""

from collections.abc import Iterator

from skat.photo.lines import Meaning, Slip
from skat.photo.reading import Cause
from skat.photo.search import Found, NoGame
from skat.rules.lists import Deal
from skat.rules.names import describe
from skat.rules.phrases import Phrase, phrase, signed

SURE, LIKELY = 0.97, 0.9


def doubts_about(found: Found, deal: Deal) -> Iterator[tuple[Cause, Phrase]]:
    """A mistake that may be only a misreading is not laid at the writer's door."""
    meaning, mistakes = found.meaning, list(_mistakes(found.meaning, deal))
    # A figure that the writer did not go on from is more often a correction that was misread.
    is_stray = isinstance(meaning, Meaning) and {Slip.STRAY_SUM, Slip.STRAY_VALUE} & {*meaning.slips}
    if mistakes and found.certainty > LIKELY and not is_stray:
        yield from ((Cause.MISTAKE, text) for text in mistakes)
    elif mistakes or found.certainty < SURE:
        texts = [*map(possibly, mistakes or _mistakes(found.rival, deal))] or [_unclear(meaning)]
        yield from ((Cause.UNCLEAR, text) for text in texts)


def possibly(mistake: Phrase) -> Phrase:
    return phrase("Nicht sicher zu lesen, aber womöglich ein Fehler: %(mistake)s", mistake=mistake)


def _unclear(meaning: Meaning | NoGame) -> Phrase:
    if meaning is NoGame.PASSED:
        return phrase("Diese Zeile ist nicht sicher zu lesen. Wurde das Spiel eingepasst?")
    if isinstance(meaning, NoGame):
        return phrase("Eine Zeile sieht gestrichen oder leer aus und zählt nicht. Steht dort doch ein Spiel?")
    return phrase("Diese Zeile ist nicht sicher zu lesen. Bitte vergleichen Sie mit dem Foto.")


def about_total(seat: int, written: int, due: int) -> Phrase:
    return phrase(
        "Als Endergebnis steht bei Platz %(seat)s %(written)s, aus den Zeilen darüber folgt aber %(due)s. %(effect)s",
        seat=seat,
        written=signed(written),
        due=signed(due),
        effect=_effect(seat, written - due),
    )


def about_unclear_total(seat: int, due: int) -> Phrase:
    return phrase(
        "Das Endergebnis von Platz %(seat)s ist nicht sicher zu lesen. Aus den Zeilen folgt %(due)s.",
        seat=seat,
        due=signed(due),
    )


def _mistakes(meaning: Meaning | NoGame | None, deal: Deal) -> Iterator[Phrase]:
    if not isinstance(meaning, Meaning):
        return
    _likelihood, game, seat, value, before, written, after, slips = meaning
    if seat not in deal.players:
        yield phrase(
            "Platz %(seat)s gibt dieses Spiel oder setzt aus und kann nicht Alleinspieler sein. "
            "Auf dem Papier bekommt er dafür %(score)s Spielpunkte.",
            seat=seat,
            score=signed(value),
        )
    if Slip.NO_GAME in slips:
        yield phrase("Hier steht nur der Wert %(value)s. Welches Spiel es war, ist geraten.", value=signed(value))
    if Slip.VALUE in slips or Slip.STRAY_VALUE in slips:
        yield phrase(
            "Hier steht %(value)s, %(game)s zählt aber %(score)s. %(effect)s",
            value=signed(value),
            game=describe(game.facts),
            score=signed(game.score),
            effect=_effect(seat, (value - game.score) * (Slip.VALUE in slips)),
        )
    if Slip.SUM in slips or Slip.STRAY_SUM in slips:
        added = value if Slip.VALUE in slips else game.score
        yield phrase(
            "%(sum)s ergibt %(due)s, hier steht aber %(written)s. %(effect)s",
            sum=f"{signed(before)} {'+' if added > 0 else '−'} {abs(added)}",
            due=signed(before + added),
            written=signed(written),
            effect=_effect(seat, after - before - added),
        )


def _effect(seat: int, surplus: int) -> Phrase:
    if surplus > 0:
        return phrase("Platz %(seat)s hat dadurch auf dem Papier %(points)s zu viel.", seat=seat, points=surplus)
    if surplus < 0:
        return phrase("Platz %(seat)s hat dadurch auf dem Papier %(points)s zu wenig.", seat=seat, points=-surplus)
    return phrase("Weitergerechnet wurde richtig.")
