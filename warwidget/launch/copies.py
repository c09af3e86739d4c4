"""The user's copies of the bundled notebooks."""

import json
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path

import nbformat
from jupyter_core.paths import jupyter_data_dir
from nbformat.sign import NotebookNotary

HERE = Path(__file__).parent
# A wheel carries the notebooks inside the package, and a checkout beside it.
BUNDLE = next(p / "notebooks" for p in HERE.parents[:2] if (p / "notebooks").is_dir())
NOTEBOOKS = tuple(sorted((p.stem for p in BUNDLE.glob("*.ipynb")), key=lambda n: (n != "play", n)))


def fingerprint(notebook: Path) -> str:
    """Of the cells' text alone. Running a notebook changes the rest, and can add an empty cell."""
    cells = json.loads(notebook.read_bytes())["cells"]
    texts = [(cell["cell_type"], text) for cell in cells if (text := "".join(cell["source"]))]
    return sha256(json.dumps(texts).encode()).hexdigest()


def released_list(name: str) -> Path:
    """The file with the fingerprint of every text that this notebook has had, one a line.

    Those copies are safe to renew, so never remove a line.
    """
    return HERE / "released" / f"{name}.txt"


def is_outdated(copy: Path) -> bool:
    """Whether its text is an earlier release's. A later release's is unknown here, like an edit."""
    try:
        text = fingerprint(copy)
        released = released_list(copy.stem).read_text().split()
    except (OSError, ValueError, LookupError, TypeError):
        return False
    return text in released and text != fingerprint(BUNDLE / copy.name)


def copy_notebooks(folder: Path) -> list[Path]:
    """Add the notebooks that `folder` lacks. Renew those that are outdated, and return them."""
    folder.mkdir(parents=True, exist_ok=True)
    renewed = []
    for name in NOTEBOOKS:
        copy = folder / f"{name}.ipynb"
        content = (BUNDLE / copy.name).read_bytes()
        if is_outdated(copy):
            with suppress(PermissionError):
                copy.write_bytes(content)
                renewed.append(copy)
        with suppress(FileExistsError), open(copy, "xb") as new:
            new.write(content)
    return renewed


def trust_bundle() -> None:
    """Sign the notebooks as shipped. A signature is of content, so it covers no altered copy.

    JupyterLab shows widgets only in a trusted notebook.
    """
    Path(jupyter_data_dir()).mkdir(mode=0o700, parents=True, exist_ok=True)
    notary = NotebookNotary(data_dir=jupyter_data_dir())
    with closing(notary.store):
        for name in NOTEBOOKS:
            notary.sign(nbformat.read(BUNDLE / f"{name}.ipynb", as_version=4))
