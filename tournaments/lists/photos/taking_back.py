"""Undoing what an accepted photo has done to its list, above all if it was another table's."""

from uuid import uuid4

from django.utils import timezone
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from skat.rules.statements import UNSETTLED, Dispute, Line, State, Statement
from tournaments.core.changes import record, scoring
from tournaments.core.ledger import Ledger
from tournaments.core.locking import reread
from tournaments.core.refusals import Conflict, Refused, check_seen
from tournaments.core.results import changing_list
from tournaments.core.rights import DESK, done_by
from tournaments.lists.locks import reopen_list, title
from tournaments.lists.photos.accepting import question_about, review_seen
from tournaments.lists.statements import add_statement
from tournaments.models import Game, ListPhoto, Official, Series
from tournaments.models.photo import Acceptance


@done_by(DESK)
def take_back_photo(photo: ListPhoto, by: Official, *, seen: int | None = None) -> None:
    """Its games go, its objections count as answered, and the photo waits for a table again."""
    with scoring(photo.series.event_id):
        reread(photo)
        if not (photo.acceptance and photo.game_list):
            raise Conflict(_("Dieses Foto ist nicht übernommen. Es wurde nichts geändert."))
        done = Acceptance.model_validate(photo.acceptance)
        with changing_list(photo.game_list) as ledger:
            fresh = ledger.game_list
            message = _("An dieser Liste hat sich inzwischen etwas geändert. Bitte prüfen Sie das Foto noch einmal.")
            check_seen(seen, review_seen(photo, fresh), message)
            own = [(line, said) for line in ledger.games for said in line.statements if said.position in done.positions]
            _check(ledger, photo, own)
            end = _last_entered_since(ledger, done)
            for line, said in own:
                _undo(ledger, line, said, end, by)
            record(fresh.series.event_id, by, phrase("%(list)s: Foto der Liste zurückgenommen", list=title(fresh)))
        if fresh.confirmed and not done.was_confirmed:
            reopen_list(fresh, by)
        waiting = {"state": ListPhoto.State.NO_TABLE, "game_list": None, "reading": None, "acceptance": None}
        ListPhoto.objects.filter(pk=photo.pk).update(**waiting, changed_at=timezone.now())


def _check(ledger: Ledger, photo: ListPhoto, own: list[tuple[Line, Statement]]) -> None:
    if ledger.game_list.series.state == Series.State.CLOSED:
        raise Refused(_("Die Serie ist abgeschlossen. Die Spielleitung muss zuerst die Serie wieder öffnen."))
    # A later one has not stored what this one had already said.
    if ledger.game_list.photos.filter(state=ListPhoto.State.ACCEPTED, changed_at__gt=photo.changed_at).exists():
        raise Refused(_("Bitte nehmen Sie zuerst das Foto zurück, das danach übernommen wurde."))
    for line, said in own:
        if cause := _why_it_stays(ledger, line, said):
            raise Refused(_("Spiel %(number)s: %(cause)s") % {"number": line.number, "cause": cause})


def _why_it_stays(ledger: Ledger, line: Line, said: Statement) -> str:
    """What somebody else has built on the photo's word must not go with it."""
    if said.objects:
        is_upheld = line.standing.position > said.position and line.standing.outcome == said.outcome
        return _("Hier zählt inzwischen das Spiel vom Foto. Bitte berichtigen Sie es zuerst.") if is_upheld else ""
    if line.dispute in UNSETTLED or (line.ruling and line.ruling.position > said.position):
        return _("Dazu gibt es inzwischen einen Streitfall. Bitte berichtigen Sie die Spiele einzeln auf der Liste.")
    by_the_table = ledger.game_list.statements.filter(game=line.pk, by=None, position__gt=said.position)
    if any(each.game_id == line.pk for each in ledger.phone_games) or by_the_table.exists():
        return _("Das hat auch der Tisch eingetragen. Bitte berichtigen Sie die Spiele einzeln auf der Liste.")
    return ""


def _last_entered_since(ledger: Ledger, done: Acceptance) -> int:
    games = [line.number or 0 for line in ledger.games if line.statements[0].position > done.last]
    return max([0, *games, *(each.last_game for each in ledger.sums if each.position > done.last)])


def _undo(ledger: Ledger, line: Line, said: Statement, end: int, by: Official) -> None:
    """Unlike striking, it moves nothing: those deals were played, and are only not known."""
    reason, authority = _("Foto der Liste zurückgenommen"), line.standing.authority
    is_new = line.statements[0] is said and line.dispute == Dispute.NONE
    if said.objects:
        if (key := question_about(said)) not in ledger.answered:
            ledger.game_list.answers.create(question=key, by=by)
    elif is_new and ((line.number or 0) > end or ledger.on_paper(line.number)):
        add_statement(ledger, line, line.standing.repeated(state=State.STRUCK, authority=authority), by, reason)
        Game.objects.filter(pk=line.pk).update(number=None)
    else:
        add_statement(ledger, line, Statement(authority=authority, uid=uuid4()), by, reason)
