"""Runs a LeetCode solution. See README.md for the protocol."""

import os
import sys
from types import ModuleType
from typing import Any

IMPLIED = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins typing"
)
SOURCE = os.path.join(os.path.dirname(__file__), "Solution.py")


def load() -> ModuleType:
    # Not `__main__`, so that test code behind the usual guard stays put.
    module = sys.modules["solution"] = ModuleType("solution")
    # Modules by name come last: `bisect` and `copy` are then the modules, not the functions.
    imports = [f"from {name} import *" for name in IMPLIED.split()]
    imports += [f"import {name}" for name in IMPLIED.split()]
    exec("\n".join(imports), vars(module))  # noqa: S102
    with open(SOURCE, encoding="utf-8") as source:
        exec(compile(source.read(), SOURCE, "exec"), vars(module))  # noqa: S102
    return module


def new_solution(module: ModuleType) -> Any:
    """A new `Solution`, or whatever else in the file has the entry point."""
    for value in [getattr(module, "Solution", None), *vars(module).values()]:
        if isinstance(value, type) and hasattr(value, "snakesAndLadders"):
            return value()
    return module


def main() -> None:
    sys.setrecursionlimit(5000)
    with open(os.dup(0)) as boards, open("answers", "a", encoding="utf-8") as answers:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        module = load()
        for line in boards:
            n, *cells = map(int, line.split())
            board = [cells[row * n : row * n + n] for row in range(n)]
            answer = new_solution(module).snakesAndLadders(board)
            # NumPy's integers count as integers; the text "4" does not.
            is_integer = hasattr(answer, "__index__")
            shown = str(answer) if is_integer else repr(answer).replace("\n", " ")
            print(shown, file=answers, flush=True)


main()
