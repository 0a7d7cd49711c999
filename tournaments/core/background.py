"""Runs Celery tasks: through the broker if there is one and it answers, or else in a thread of this process."""

import logging
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from celery import Celery
from django.conf import settings
from django.db import connections, transaction
from kombu.exceptions import OperationalError

if TYPE_CHECKING:
    from celery import Task

app = Celery("vorhand")
app.config_from_object("django.conf:settings", namespace="CELERY")

logger = logging.getLogger(__name__)
_thread = ThreadPoolExecutor(1, "background")


def run_later(task: "Task[[int], None]", row_id: int) -> None:
    """No request waits for the task, or for the broker."""
    if settings.CELERY_TASK_ALWAYS_EAGER:
        task.apply((row_id,))
    else:
        transaction.on_commit(lambda: _thread.submit(_hand_over, task, row_id))


def _hand_over(task: "Task[[int], None]", row_id: int) -> None:
    try:
        if not _broker_takes(task, row_id):
            task.apply((row_id,))
    finally:
        connections.close_all()


def _broker_takes(task: "Task[[int], None]", row_id: int) -> bool:
    if not settings.CELERY_BROKER_URL:
        return False
    try:
        task.apply_async((row_id,), retry=False)
    except OperationalError as error:
        logger.warning("The broker does not answer, so %s runs in the web process: %s", task.name, error)
        return False
    return True
