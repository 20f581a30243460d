"""Hashed and compressed copies of the static files, which `serve` keeps in the data folder."""

import shutil
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from servestatic.compress import Compressor
from servestatic.storage import CompressedManifestStaticFilesStorage

KEPT = 3  # during an upgrade, processes of the version before still serve theirs
_IMPORT = r"""(?P<matched>(?P<before>\b(?:from|import)[ (]*)["'](?P<url>\.[./\w-]+\.js)["'])"""


class Storage(CompressedManifestStaticFilesStorage):
    # Django's own patterns for imports trip over the comments in libraries' scripts.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("*.js", ((_IMPORT, '%(before)s"%(url)s"'),)),
    )

    def file_hash(self, name: str | None, content: Any = None) -> str | None:
        # Scripts share the collection's hash: one of their own never settles if imports circle.
        if name and name.endswith(".js"):
            return Path(self.location).name
        return super().file_hash(name, content)

    def compress_files(self, paths: set[str]) -> Iterator[tuple[str, str]]:
        # Brotli would spend seconds on the libraries' files, which few pages load.
        ours, libraries = Compressor(quiet=True), Compressor(quiet=True, use_brotli=False)
        for name in filter(ours.should_compress, paths):
            compressor = libraries if name.startswith(("admin/", "django_htmx/")) else ours
            for made in compressor.compress(self.path(name)):
                yield name, made


def collect() -> None:
    """Switches this process to the copies, and makes them if a source has changed."""
    folder = settings.DATA_DIR / "static" / _fingerprint()
    settings.STATIC_ROOT = folder
    settings.STORAGES["staticfiles"] = {"BACKEND": "config.http.static.Storage"}
    done = folder / "done"
    if not done.exists():
        shutil.rmtree(folder, ignore_errors=True)
        call_command("collectstatic", interactive=False, verbosity=0)
    done.touch()
    by_use = sorted(folder.parent.glob("*/done"), key=lambda mark: mark.stat().st_mtime)
    for mark in by_use[:-KEPT]:
        shutil.rmtree(mark.parent)


def _fingerprint() -> str:
    digest = sha256()
    found = (pair for finder in finders.get_finders() for pair in finder.list([".*", "*~"]))
    for name, path in sorted((name, storage.path(name)) for name, storage in found):
        digest.update(name.encode() + sha256(Path(path).read_bytes()).digest())
    return digest.hexdigest()[:12]
