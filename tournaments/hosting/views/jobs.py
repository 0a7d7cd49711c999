from io import BytesIO

from django.db.models import QuerySet
from django.http import FileResponse, HttpResponse
from django.shortcuts import get_object_or_404, render

from tournaments.models.job import Job
from tournaments.web.access import Request
from tournaments.web.logins import logged_in
from tournaments.web.pages import next_page

# The status with which htmx stops polling.
STOP_POLLING = 286


@logged_in
def page(request: Request, key: str) -> HttpResponse:
    job = get_object_or_404(_own_jobs(request).defer("content"), key=key)
    request.official = job.by
    if request.htmx:
        return render(request, "hosting/job_status.html", {"job": job}, status=200 if job.under_way else STOP_POLLING)
    return render(request, "hosting/job.html", {"job": job, "next": next_page(request)})


@logged_in
def file(request: Request, key: str) -> FileResponse:
    job = get_object_or_404(_own_jobs(request), key=key, state=Job.State.DONE)
    return FileResponse(BytesIO(job.content), filename=" ".join(job.file_name.split()))


def _own_jobs(request: Request) -> QuerySet[Job]:
    return Job.objects.filter(by__user=request.user.pk).select_related("by__club")
