"""Making a photo's lines the desk's statements."""

from collections.abc import Collection, Sequence
from uuid import uuid4

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from skat.photo.picture import as_jpeg, open_picture
from skat.photo.reading import Reading
from skat.rules.phrases import phrase
from skat.rules.statements import Authority, Line, Statement
from skat.rules.tally.questions import Kind, Question
from tournaments.core.changes import record, scoring
from tournaments.core.ledger import Ledger, current, ledger_of
from tournaments.core.locking import reread
from tournaments.core.refusals import Conflict, Refused, check_seen
from tournaments.core.results import changing_list, progress_seen
from tournaments.core.rights import DESK, done_by
from tournaments.core.seen import fingerprint
from tournaments.lists.corrections import log_game
from tournaments.lists.games import take_game
from tournaments.lists.locks import check_writable, title
from tournaments.lists.paper.desk import warn
from tournaments.lists.paper.typed_lists import enter_codes
from tournaments.lists.photos.handling import check_not_accepted
from tournaments.lists.photos.reading import jpeg_of, put_in_line, start_reading
from tournaments.lists.photos.review import CheckedLine, PhotoLine, Review
from tournaments.lists.statements import add_statement
from tournaments.models import GameList, ListPhoto, Official, Picture
from tournaments.models.photo import Acceptance

RECORD_SIDE = 1800  # enough for the eye, at little more than half the bytes


def review_seen(photo: ListPhoto, game_list: GameList) -> int:
    return fingerprint(photo.changed_at.timestamp(), game_list.pk, progress_seen(game_list))


def question_about(objection: Statement) -> str:
    """Its key, also while the list does not ask it."""
    return Question(Kind.OBJECTION, (objection.position,), frozenset()).key


@done_by(DESK)
def accept_photo(
    photo: ListPhoto,
    lines: Sequence[PhotoLine],
    by: Official,
    *,
    accepted: Collection[str] = (),
    plays_on: bool = False,
    seen: int | None = None,
) -> None:
    """Fills the lines that are free, and objects where the list has another game. Raises `Doubtful` like the typing."""
    smaller = _for_the_record(photo)
    with scoring(photo.series.event_id):
        reread(photo)
        check_not_accepted(photo)
        if photo.state != ListPhoto.State.READ or photo.game_list is None:
            raise Conflict(_("Dieses Foto wird neu gelesen. Bitte sehen Sie es sich danach noch einmal an."))
        with changing_list(photo.game_list) as ledger:
            fresh = ledger.game_list
            check_writable(fresh, by)
            message = _("An dieser Liste hat sich inzwischen etwas geändert. Bitte prüfen Sie das Foto noch einmal.")
            check_seen(seen, review_seen(photo, fresh), message)
            review = Review(ledger, Reading.model_validate(photo.reading), lines)
            _check(review)
            warn(review.warnings(plays_on=plays_on), accepted)
            after, was_confirmed = ledger.last_position, fresh.confirmed
            for line in review.lines:
                _hold_against_the_list(ledger, line, by)
            enter_codes(fresh, review.codes, by, accepted=accepted, plays_on=plays_on)
            record(fresh.series.event_id, by, phrase("%(list)s: Foto der Liste übernommen", list=title(fresh)))
        done = Acceptance(after=after, last=ledger_of(current(fresh)).last_position, was_confirmed=was_confirmed)
        _keep(photo, smaller, done, by)
        has_later_sheets = _line_up_later_sheets(fresh, review.first)
    if has_later_sheets:
        start_reading(fresh.series.event_id)


def _check(review: Review) -> None:
    if review.lacks_first_sheet:
        message = _("Dieses Blatt beginnt mit Spiel %(number)s. Bitte übernehmen Sie zuerst das Blatt davor.")
        raise Refused(message % {"number": review.first})
    if not review.lines:
        raise Refused(_("Bitte geben Sie mindestens ein Spiel ein."))
    if line := next((each for each in review.lines if each.error), None):
        message = _("Spiel %(number)s: %(cause)s")
        raise Refused(message % {"number": line.number, "cause": line.error}, f"game_{line.number}")


def _hold_against_the_list(ledger: Ledger, line: CheckedLine, by: Official) -> None:
    """Under paper sums a game does not count, but `tally` asks if the games come to something else."""
    stored = ledger.line(line.number)
    if line.said is None or line.typed.free or (stored and stored.disputed):
        return
    if stored is None or not stored.standing.outcome:
        take_game(ledger, uuid4(), line.number, line.said.declarer, line.said.facts, by)
    elif line.differs and not _is_asked(ledger, stored, line.said):
        reason = _("So steht es auf dem Foto der Liste.")
        add_statement(ledger, stored, line.said._replace(objects=True, authority=Authority.CORRECTION), by, reason)
        log_game(ledger.game_list, line.number, by, phrase("Widerspruch eingelegt"), reason)


def _is_asked(ledger: Ledger, line: Line, said: Statement) -> bool:
    """An answered objection does not count, since the page has promised a question."""
    return any(each.outcome == said.outcome and question_about(each) not in ledger.answered for each in line.objections)


def _for_the_record(photo: ListPhoto) -> bytes:
    """Made before the lock is taken."""
    if not (jpeg := jpeg_of(photo, Picture.Kind.TAKEN)):
        return b""
    picture = open_picture(jpeg)
    picture.thumbnail((RECORD_SIDE, RECORD_SIDE))
    return min(as_jpeg(picture), jpeg, key=len)


def _keep(photo: ListPhoto, jpeg: bytes, done: Acceptance, by: Official) -> None:
    accepted = {"state": ListPhoto.State.ACCEPTED, "acceptance": done.model_dump(), "by": by}
    ListPhoto.objects.filter(pk=photo.pk).update(**accepted, changed_at=timezone.now())
    photo.pictures.filter(kind=Picture.Kind.STRAIGHTENED).delete()
    photo.pictures.update(content=jpeg)


def _line_up_later_sheets(game_list: GameList, first: int) -> bool:
    """Their running totals go on from this one's, so they were refused or read from other totals."""
    read = game_list.photos.filter(state=ListPhoto.State.READ)
    later = [each.pk for each in read if Reading.model_validate(each.reading).games[0].number > first]
    return put_in_line(game_list.photos.filter(Q(pk__in=later) | Q(state=ListPhoto.State.UNREADABLE)))
