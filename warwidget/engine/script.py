"""What a saved game holds: how it was dealt, and every move since. Loading plays them again."""

from dataclasses import dataclass, field, replace
from typing import Any

from warwidget.engine import saving
from warwidget.engine.cards import Pile, written
from warwidget.engine.notation import read_pile, read_piles, with_suits
from warwidget.engine.option_checks import MAX_HAND
from warwidget.engine.rules import Rules, rules_from_data, rules_to_data
from warwidget.engine.stored import whole_from_data, whole_to_data

# A run of steps is their number, negative if nobody could snap. Any other move is a list:
# ["snap", seat, ...], ["burn", seat], ["choose" or "stand-in", the place in the hand], ["time"] or
# ["rules", the rules as data].
Move = int | list[Any]
_CHOICES: list[Move] = [["choose", place] for place in range(MAX_HAND)]


@dataclass
class Script:
    """`piles` are as typed, before any `shuffle`. `count` takes each step as one move."""

    rules: Rules
    seed: int
    piles: tuple[Pile, ...] | None = None
    shuffle: bool = False
    aside: Pile = ()
    moves: list[Move] = field(default_factory=list)
    count: int = 0

    def add_step(self, nobody_snaps: bool) -> None:
        step, last = -1 if nobody_snaps else 1, self.moves[-1] if self.moves else None
        if isinstance(last, int) and last * step > 0:
            self.moves[-1] = last + step
        else:
            self.moves.append(step)
        self.count += 1

    def add_choice(self, place: int) -> None:
        self.moves.append(_CHOICES[place])
        self.count += 1

    def add(self, *move: object) -> None:
        self.moves.append(list(move))
        self.count += 1

    def copy(self) -> "Script":
        return replace(self, moves=self.moves.copy())

    def to_data(self, battles: int, orders: list[bytes]) -> dict[str, Any]:
        _check_length(battles, self.moves, "save")
        data = {
            "seed": whole_to_data(self.seed),
            "rules": rules_to_data(self.rules),
            "piles": self.piles and list(map(written, self.piles)),
            "shuffle": self.shuffle,
            "aside": written(self.aside),
            "orders": [order.hex() for order in orders],
            "battles": battles,
            "moves": self.moves,
        }
        return {name: value for name, value in data.items() if value or name == "seed"}


def read_script(data: dict[str, Any]) -> tuple[Script, list[bytes], list[Move]]:
    """A script with no move yet, any shuffles that were given, and the moves to play."""
    moves = list(data.get("moves", ()))
    _check_length(data.get("battles", 0), moves, "open")
    rules = rules_from_data(data.get("rules", {}))
    script = Script(
        rules,
        whole_from_data(data["seed"]),
        read_piles(data["piles"], rules.players) if "piles" in data else None,
        data.get("shuffle", False),
        with_suits([read_pile(data.get("aside", ""))])[0],
    )
    return script, list(map(bytes.fromhex, data.get("orders", ()))), moves


def _check_length(battles: int, moves: list[Move], verb: str) -> None:
    count = sum(abs(move) if isinstance(move, int) else 1 for move in moves)
    changes = sum(not isinstance(move, int) and move[0] == "rules" for move in moves)
    saving.check_length(battles, count, changes, verb)
