"""The tests' site as its next release: the same, but for a line in a stylesheet."""

import shutil
from pathlib import Path

from django.conf import settings

from tests.support.seeded_site import main

if __name__ == "__main__":
    static = Path(shutil.copytree(settings.BASE_DIR / "static", Path.cwd() / "static"))
    with (static / "site" / "site.css").open("a") as styles:
        styles.write("body { --release: next; }\n")
    settings.STATICFILES_DIRS[:] = [static]
    main()
