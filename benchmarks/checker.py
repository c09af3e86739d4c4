"""How long `check` takes, each time in a new Python, so that no deal has been made before."""

import subprocess
import sys

RUN = """
from time import process_time
from tests.checker.solutions import *
from warwidget import check, edge_cases
start = process_time()
{}
print(f"{{process_time() - start:.2f}} s")
"""
CALLS = {
    "The edge cases": "edge_cases()",
    "A right battle": "assert check(written())",
    "A battle with one card down": "assert check(written(*WRONG_BATTLES['one down'][0])).plays",
    "A right game": "assert check(game=written(name='play'))",
    "A game that calls a draw at 100,000 battles": "assert check(game=game_with_a_cap)",
    "A game that never notices a loop": "assert not check(game=written((NOTICE, ''), name='play'))",
}

if __name__ == "__main__":
    for name, call in CALLS.items():
        print(f"{name}: ", end="", flush=True)
        subprocess.run([sys.executable, "-c", RUN.format(call)], check=True)
