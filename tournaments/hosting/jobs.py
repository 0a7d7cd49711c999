"""Long work that makes a file, with its progress and failure in a row that a page can show.

The work is a function at the top level of a module: `work(progress, **arguments) -> JobFile`. It takes ids and other
JSON values, may call `progress(done, total)`, and changes nothing, so that running it twice does no harm.
"""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.utils import timezone, translation
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from tournaments.core.background import app, run_later
from tournaments.core.changes import writing
from tournaments.core.disk import is_disk_full
from tournaments.core.refusals import Refused
from tournaments.models import Official
from tournaments.models.job import PATIENCE, Job

KEPT_FOR = timedelta(days=1)
MAX_UNDER_WAY = 10
UNFINISHED = (Job.State.WAITING, Job.State.RUNNING)

Progress = Callable[[int, int], None]
logger = logging.getLogger(__name__)


class JobFile(NamedTuple):
    name: str
    content: bytes


def start_job(by: Official, title: str, work: Callable[..., JobFile], /, **arguments: Any) -> Job:
    path, language = f"{work.__module__}.{work.__qualname__}", translation.get_language() or settings.LANGUAGE_CODE
    with writing():
        Job.objects.filter(changed_at__lt=timezone.now() - KEPT_FOR).delete()
        if by.jobs.filter(state__in=UNFINISHED, changed_at__gt=timezone.now() - PATIENCE).count() >= MAX_UNDER_WAY:
            raise Refused(_("Es laufen schon zehn Ihrer Aufträge. Bitte warten Sie, bis einer fertig ist."))
        job = by.jobs.create(title=title, work=path, arguments=arguments, language=language)
    run_later(run_job, job.pk)
    return job


@app.task
def run_job(job_id: int) -> None:
    if not _update(job_id, state=Job.State.RUNNING):
        return
    job = Job.objects.get(pk=job_id)
    with translation.override(job.language):
        try:
            file = import_string(job.work)(_progress_of(job), **job.arguments)
            _update(job_id, state=Job.State.DONE, percent=100, file_name=file.name, content=file.content)
        except Exception as error:
            _update(job_id, state=Job.State.FAILED, error=_explain(error))


def abandon_jobs() -> None:
    """When a laptop's server starts, the thread that ran these is gone."""
    Job.objects.filter(state__in=UNFINISHED).update(state=Job.State.FAILED)


def _update(job_id: int, **fields: Any) -> bool:
    """A finished job stays as it is, whatever a second run finds."""
    with writing():
        return bool(Job.objects.filter(pk=job_id, state__in=UNFINISHED).update(changed_at=timezone.now(), **fields))


def _progress_of(job: Job) -> Progress:
    def progress(done: int, total: int) -> None:
        # In steps of five, as each is a durable write that competes with the games.
        percent = min(95, 20 * done // max(total, 1) * 5)
        if percent > job.percent:
            job.percent = percent
            _update(job.pk, percent=percent)

    return progress


def _explain(error: Exception) -> str:
    if isinstance(error, Refused):
        return str(error)
    logger.error("A job failed", exc_info=error)
    if is_disk_full(error):
        return _("Die Festplatte ist voll.")
    return _("Ein Fehler im Programm ist aufgetreten. Einzelheiten stehen im Protokoll des Servers.")
