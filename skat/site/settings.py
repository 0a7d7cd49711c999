from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.conf import global_settings
from platformdirs import user_data_path

from skat.site.secret import secret_key

env = environ.Env()
PACKAGE = Path(__file__).resolve().parent.parent

DATA_DIR = Path(env.str("VORHAND_DATA", "") or user_data_path("Vorhand", appauthor=False)).resolve()
DATABASE_URL = env.str("DATABASE_URL", "")
CELERY_BROKER_URL = env.str("CELERY_BROKER_URL", "")
# The address under which a TLS proxy shows this server, such as https://skat.example.org.
PUBLIC_ORIGIN = env.str("VORHAND_ORIGIN", "").rstrip("/")

DEMO = env.bool("VORHAND_DEMO", False)
if DEMO:
    DATA_DIR /= "demo"
    DATABASE_URL = CELERY_BROKER_URL = ""

# Only on a laptop does a director own the machine, and so choose its folders and network.
ON_LAPTOP = not (DATABASE_URL or PUBLIC_ORIGIN)

DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
SECRET_KEY = env.str("VORHAND_SECRET_KEY", "") or secret_key(DATA_DIR)
DEBUG = False
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "tournaments",
    "rulings",
    "skat.demo",
    "skat.bench",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "tournaments.web.assets.ServeAssets",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "tournaments.web.guard.Guard",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "skat.site.urls"
WSGI_APPLICATION = "skat.site.wsgi.application"

# The wheel carries the templates inside the package.
TEMPLATE_DIR = PACKAGE / "templates" if (PACKAGE / "templates").is_dir() else PACKAGE.parent / "templates"
TEMPLATES = [
    {
        # Jinja, because a ranking or a season table is thousands of cells.
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [TEMPLATE_DIR],
        "OPTIONS": {"environment": "tournaments.web.jinja.environment"},
    },
]
FORM_RENDERER = "django.forms.renderers.Jinja2"

REQUEST_THREADS = 4
WEB_PROCESSES = env.int("VORHAND_PROCESSES", 2) if DATABASE_URL else 1

DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "vorhand.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
        },
        # A file, because the browser tests' server runs in threads with connections of their own.
        "TEST": {"NAME": DATA_DIR / "test.sqlite3"},
    }
}
if DATABASE_URL:
    DATABASES["default"] = env.db_url_config(DATABASE_URL)
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {"min_size": 2, "max_size": 20, "timeout": 10}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CELERY_IMPORTS = ["tournaments.hosting.backups", "tournaments.hosting.jobs", "tournaments.lists.photos.reading"]
CELERY_TASK_ALWAYS_EAGER = False
CELERY_TASK_IGNORE_RESULT = True
# Every task is safe to run twice, so one whose worker died is handed out again.
CELERY_TASK_ACKS_LATE = CELERY_TASK_REJECT_ON_WORKER_LOST = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_BROKER_TRANSPORT_OPTIONS = {"max_retries": 0, "socket_connect_timeout": 2, "socket_timeout": 5}

LOGIN_URL = "login"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# A whole hall shares one address, so a lock holds one name there, and only for minutes.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_CLIENT_IP_CALLABLE = "tournaments.web.address.client_address"
AXES_LOCKOUT_CALLABLE = "tournaments.web.errors.locked_out"

CSRF_FAILURE_VIEW = "tournaments.web.errors.stale_form"
# A table's address holds its code, so no path may travel as a referrer.
SECURE_REFERRER_POLICY = "strict-origin"
# Room for ticking every player of the largest event in one form.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000
DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * 2**20

if PUBLIC_ORIGIN:
    ALLOWED_HOSTS = [urlsplit(PUBLIC_ORIGIN).hostname, "127.0.0.1", "localhost"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_ORIGIN]
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {"class": "tournaments.hosting.logs.Discreet", "format": "%(asctime)s %(levelname)s %(message)s"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}, "django.request": {"level": "ERROR"}},
}

LANGUAGE_CODE = "de"
LANGUAGES = [("de", "Deutsch"), ("en", "English")]
FORMAT_MODULE_PATH = "skat.site.formats"
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = env.str("VORHAND_TIME_ZONE", "Europe/Berlin")

STATIC_URL = "/static/"
STORAGES = global_settings.STORAGES | {"staticfiles": {"BACKEND": "tournaments.web.assets.Storage"}}
