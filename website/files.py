"""The site's files. Each folder is named for its content, so no browser can mix two releases."""

import shutil
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files = Mapping[str, bytes]
HERE = Path(__file__).parent
ROOT = HERE.parent


def digest(files: Files) -> str:
    listed = [(name, sha256(data).hexdigest()) for name, data in sorted(files.items())]
    return sha256(repr(listed).encode()).hexdigest()[:10]


def publish(site: Path, part: str, files: Files) -> str:
    """In place of any earlier files of that part. Gives their folder's address."""
    for earlier in site.glob(f"files/{part}.*"):
        shutil.rmtree(earlier)
    write(site / "files" / f"{part}.{digest(files)}", files)
    return address_of(site, part)


def address_of(site: Path, part: str) -> str:
    (folder,) = site.glob(f"files/{part}.*")
    return f"files/{folder.name}/"


def read(folder: Path) -> dict[str, bytes]:
    found = (file for file in folder.rglob("*") if file.is_file())
    kept = (file for file in found if file.parent.name != "__pycache__")
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in kept}


def write(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def under(folder: str, files: Files) -> dict[str, bytes]:
    return {f"{folder}/{name}": data for name, data in files.items()}


def zipped(files: Files) -> bytes:
    """With no dates, so that the same files always give the same bytes."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def replaced(text: str, old: str, new: str) -> str:
    """For another project's file, whose next version must not slip past unchanged."""
    if text.count(old) != 1:
        raise ValueError(f"Expected {old!r} once, and found it {text.count(old)} times")
    return text.replace(old, new)
