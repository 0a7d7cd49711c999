from pathlib import Path

import environ
from platformdirs import user_data_path

from skat.site.secret import secret_key

env = environ.Env()
PACKAGE = Path(__file__).resolve().parent.parent

DATA_DIR = Path(env.str("VORHAND_DATA", str(user_data_path("Vorhand", appauthor=False)))).resolve()
SECRET_KEY = env.str("VORHAND_SECRET_KEY", "") or secret_key(DATA_DIR)
DEBUG = False
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "ninja",
    "tournaments",
    "rulings",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]

ROOT_URLCONF = "skat.site.urls"

TEMPLATES = [
    {
        # Jinja, because a ranking or a season table is thousands of cells.
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [PACKAGE.parent / "templates"],
        "OPTIONS": {"environment": "tournaments.views.jinja.environment"},
    },
    {"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True},
]
FORM_RENDERER = "django.forms.renderers.Jinja2"

DATABASES = {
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
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LOGIN_URL = "login"
# A table's address holds its code, so no path may travel as a referrer.
SECURE_REFERRER_POLICY = "strict-origin"

LANGUAGE_CODE = "de"
LANGUAGES = [("de", "Deutsch"), ("en", "English")]
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = env.str("VORHAND_TIME_ZONE", "Europe/Berlin")

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
