"""The real settings, with a data folder of their own and a database that servers can share.

With DATABASE_URL and REDIS_URL, the tests run on those, and empty that Redis database.
"""
# ruff: noqa: E402

import atexit
import os
import shutil
import tempfile

os.environ["NINETY_NINE_DATA"] = tempfile.mkdtemp(prefix="ninety-nine-test-")
atexit.register(shutil.rmtree, os.environ["NINETY_NINE_DATA"], ignore_errors=True)
for name in ("ALLOWED_HOSTS", "SECRET_KEY", "TRUSTED_PROXIES", "LIMITS_SCALE", "EMAIL_URL"):
    os.environ.pop(name, None)
os.environ.update(SIGN_UP="", SITE_OWNER="")

from config.settings import *  # noqa: F403
from config.settings import DATA_DIR, DATABASES

SEED_FILE = DATA_DIR / "seed"
SEED_FILE.touch()

if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
