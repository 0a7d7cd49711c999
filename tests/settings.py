import atexit
import os
import shutil
import tempfile

# Tests never touch the user's own data folder.
os.environ["VORHAND_DATA"] = tempfile.mkdtemp(prefix="vorhand-test-")
atexit.register(shutil.rmtree, os.environ["VORHAND_DATA"], ignore_errors=True)
# Nor a server's database, broker or address. The tests' own PostgreSQL has a variable of its own.
os.environ["DATABASE_URL"] = os.environ.get("VORHAND_TEST_DATABASE_URL", "")
for name in ("CELERY_BROKER_URL", "VORHAND_ORIGIN", "VORHAND_DEMO"):
    os.environ.pop(name, None)

from skat.site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
CELERY_TASK_ALWAYS_EAGER = True
ON_LAPTOP = True
