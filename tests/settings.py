import atexit
import os
import shutil
import tempfile

# Tests never touch the user's own data folder.
os.environ["VORHAND_DATA"] = tempfile.mkdtemp(prefix="vorhand-test-")
atexit.register(shutil.rmtree, os.environ["VORHAND_DATA"], ignore_errors=True)

from skat.site.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
