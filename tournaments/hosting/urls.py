from django.urls import path

from tournaments.hosting.views import backups, first_start, hall, jobs

urlpatterns = [
    path("start/<slug:token>/", first_start.first_director, name="first-director"),
    path("start/<slug:token>/restore/", first_start.first_restore, name="first-restore"),
    path("demo/<slug:token>/", first_start.demo_director, name="demo-director"),
    path("clubs/<int:pk>/hall/", hall.page, name="hall"),
    path("clubs/<int:pk>/hall/status/", hall.status, name="hall-status"),
    path("hello/", hall.hello, name="hall-hello"),
    path("clubs/<int:pk>/backups/", backups.page, name="backups"),
    path("clubs/<int:pk>/backups/download/", backups.download, name="download-backup"),
    path("clubs/<int:pk>/backups/restore/", backups.restore, name="restore"),
    path("clubs/<int:pk>/backups/restored/", backups.restored, name="restored"),
    path("jobs/<slug:key>/", jobs.page, name="job"),
    path("jobs/<slug:key>/file/", jobs.file, name="job-file"),
]
