"""What every stored format shares: a JSON object with a version, read whole or not at all."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from warwidget.engine.checks import listed, refusal


class Format(NamedTuple):
    """Every version up to `version` is read."""

    kind: str
    version: int
    most_bytes: int

    def write(self, content: Mapping[str, Any]) -> str:
        return json.dumps({"version": self.version, self.kind: content}, sort_keys=True)

    def read(self, text: str | bytes) -> dict[str, Any]:
        """Raises ValueError, naming the cause."""
        if len(text) > self.most_bytes:
            raise ValueError(f"it is larger than the limit of {self.most_bytes // 1000:,} kB")
        try:
            data = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise ValueError(f"it is damaged, or is not JSON ({error})") from None
        version = data.get("version") if isinstance(data, dict) else None
        if isinstance(version, int) and version > self.version:
            raise ValueError(
                f"it is from a newer warwidget (format {version}; this one reads {self.version})"
            )
        if version not in range(1, self.version + 1) or not isinstance(data.get(self.kind), dict):
            raise ValueError(f"it is damaged, or is not a warwidget {self.kind} file")
        return dict(data[self.kind])


@contextmanager
def damage_named() -> Iterator[None]:
    """A check that fails inside means that the stored text is damaged."""
    try:
        yield
    except (TypeError, ValueError) as error:
        raise ValueError(f"it is damaged: {error}") from None


def json_object(name: str, value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(refusal(name, value, "a JSON object"))
    return value


def holds_exactly(data: Mapping[str, Any], names: Sequence[str]) -> None:
    if set(data) != set(names):
        raise ValueError(f"it must hold {listed(names)}")
