"""The game once more, compiled by numba, for searches that play millions of hands.

Its state lives in numpy records, which numba treats as C treats structs. Every search makes its
own, so threads share only what they read.
"""

from hashlib import sha256
from pathlib import Path
from typing import Any

import numba

_FOLDER = Path(__file__).parent

# numba notices a change only in a function's own file, not in those that it calls. So each
# version of this package gets a cache of its own.
_version = sha256(b"".join(path.read_bytes() for path in sorted(_FOLDER.glob("*.py"))))
_caches = Path(numba.config.CACHE_DIR or _FOLDER / "__pycache__")  # type: ignore[attr-defined]
numba.config.CACHE_DIR = str(_caches / _version.hexdigest()[:16])  # type: ignore[attr-defined]

_OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy"}
_NO_WRAPPERS: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}

compiled: Any = numba.njit(nogil=True, cache=True, **_OPTIONS)
# For what only compiled code calls. Having no wrapper for Python shortens the first start.
inner: Any = numba.njit(forceinline=True, **_NO_WRAPPERS, **_OPTIONS)
