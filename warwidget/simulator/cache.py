"""The kernel's machine code on disk. It only saves time, so no fault in it may stop a run."""

import pickle
import zlib
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.core.serialize import dumps

_COMPILED = (
    "battle dealer dice heaps kernel lanes leaders loops machine records rings rows tallies traces"
)


def keep_on_disk(function: Any) -> None:
    """As `cache=True`, for a function that numba is yet to compile."""
    with suppress(RuntimeError):  # there is no folder to write to
        function._cache = _Cache(function.py_func)


class _Cache(FunctionCache):
    def __init__(self, function: Any) -> None:
        super().__init__(function)
        self._cache_file = _Files(self.cache_path, self._impl.filename_base, stamp())

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # unpickling damaged bytes can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, code: Any) -> None:
        with suppress(Exception):  # it reads the index first, which may be damaged still
            super().save_overload(signature, code)


class _Files(IndexDataCacheFile):
    """Compressed for the sake of the checksum: damaged machine code would crash Python."""

    def save(self, key: Any, data: Any) -> None:
        super().save(key, zlib.compress(dumps(data)))

    def load(self, key: Any) -> Any:
        packed = super().load(key)
        return packed and pickle.loads(zlib.decompress(packed))


def stamp() -> str:
    """numba's own covers one file, and may go by its time, which a container's image rounds."""
    files = (Path(__file__).with_name(f"{name}.py") for name in _COMPILED.split())
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
