from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.hosting.running import eventually
from tests.support import build
from tournaments.core.refusals import Refused
from tournaments.hosting.jobs import JobFile, abandon_jobs, run_job, start_job
from tournaments.models.job import Job


def count_cards(progress, cards):
    progress(1, 2)
    if cards > 32:
        raise Refused("So viele Karten hat kein Blatt.")
    return JobFile("Kärtchen\r\n.txt", f"{32 // cards} at {Job.objects.get().percent} %".encode())


def page(client, job):
    return client.get(reverse("job", args=[job.key]))


def test_the_file_goes_to_whoever_started_the_job_and_nobody_else(directing, director):
    job = start_job(director, "Zählen", count_cards, cards=8)
    assert "Die Datei ist fertig" in page(directing, job).text
    assert directing.get(reverse("job-file", args=[job.key])).getvalue() == b"4 at 50 %"

    directing.force_login(build.official(director.club, "Uwe", "director").user)
    assert [directing.get(reverse(name, args=[job.key])).status_code for name in ("job", "job-file")] == [404, 404]


@pytest.mark.parametrize(("cards", "shown"), [(33, "So viele Karten"), (0, "Fehler im Programm")])
def test_a_failure_is_shown(directing, director, cards, shown):
    assert shown in page(directing, start_job(director, "Zählen", count_cards, cards=cards)).text


def test_a_second_run_changes_nothing(director):
    job = start_job(director, "Zählen", count_cards, cards=8)
    before = Job.objects.values().get()
    run_job(job.pk)
    assert Job.objects.values().get() == before


def test_a_job_whose_worker_is_gone_says_so(directing, director):
    silent = director.jobs.create(state="running", changed_at=timezone.now() - timedelta(minutes=11))
    fresh = director.jobs.create(state="running")
    assert "unterbrochen" in page(directing, silent).text
    assert "Wird erstellt" in page(directing, fresh).text
    abandon_jobs()
    assert "unterbrochen" in page(directing, fresh).text


@pytest.mark.django_db(transaction=True)
def test_without_a_broker_a_thread_does_the_work(director, settings):
    settings.CELERY_TASK_ALWAYS_EAGER = False
    start_job(director, "Zählen", count_cards, cards=16)
    assert bytes(eventually(lambda: Job.objects.filter(state="done").first()).content) == b"2 at 50 %"
