"""Tried on a small function, as the kernel takes long to compile."""

import numba
import pytest

from warwidget.simulator.cache import keep_on_disk


def double(number):
    return 2 * number


def run_afresh():
    """Whether the machine code was found on disk."""
    compiled = numba.njit(double)
    keep_on_disk(compiled)
    assert compiled(21) == 42
    return bool(compiled.stats.cache_hits)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    return tmp_path


def one_bit_changed(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-30], lambda data: bytes(len(data)), one_bit_changed],
)
def test_a_damaged_cache_is_replaced(folder, suffix, damage):
    assert not run_afresh()
    [file] = folder.rglob(f"*.{suffix}")
    file.write_bytes(damage(file.read_bytes()))
    found = run_afresh()
    assert not (found and suffix == "nbc")
    assert run_afresh()


def test_a_cache_that_cannot_be_written_is_done_without(folder, monkeypatch):
    def full(*paths):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.replace", full)
    assert [run_afresh(), run_afresh()] == [False, False]


def test_a_damaged_cache_that_cannot_be_replaced_is_done_without(folder):
    run_afresh()
    [index] = folder.rglob("*.nbi")
    index.unlink()
    index.mkdir()
    assert not run_afresh()
