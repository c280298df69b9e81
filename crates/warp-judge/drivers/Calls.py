"""Calls a solution's function. See README.md for the protocol."""

import __future__

import contextlib
import os
import sys
from types import ModuleType, TracebackType
from typing import Any

IMPLIED = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins typing"
)
SOURCE = os.path.abspath("Solution.py")
FUNCTION = "WARP_JUDGE_FUNCTION"


def load() -> ModuleType:
    # Not `__main__`, so that test code behind the usual guard does not run.
    module = sys.modules["warp_judge_solution"] = ModuleType("warp_judge_solution")
    module.__file__ = SOURCE
    # Modules by name come last: `bisect` and `copy` are then the modules, not the functions.
    imports = [f"from {name} import *" for name in IMPLIED.split()]
    imports += [f"import {name}" for name in IMPLIED.split()]
    exec("\n".join(imports), vars(module))  # noqa: S102
    with open(SOURCE, encoding="utf-8") as file:
        source = file.read()
    if "Sorted" in source:
        with contextlib.suppress(ImportError):
            exec("from sortedcontainers import *", vars(module))  # noqa: S102
    # As in Python 3.14, type hints are not evaluated. Python 3.6 cannot do that.
    lazy_hints = getattr(__future__, "annotations", __future__.division).compiler_flag
    exec(compile(source, SOURCE, "exec", lazy_hints), vars(module))  # noqa: S102
    return module


def find_class(module: ModuleType) -> Any:
    """`Solution`, or any other class that has the function. None if it stands alone."""
    values = [getattr(module, "Solution", None), *vars(module).values()]
    nested = [getattr(value, "Solution", None) for value in values]
    for value in values + nested:
        if isinstance(value, type) and hasattr(value, FUNCTION):
            return value
    return None


def arguments(request: str) -> "list[list[list[int]]]":
    numbers = list(map(int, request.split()))
    matrices = []
    while numbers:
        rows, width, *numbers = numbers
        matrices.append([numbers[r * width : (r + 1) * width] for r in range(rows)])
        del numbers[: rows * width]
    return matrices


def show(answer: object) -> str:
    if answer is None:
        return ""
    # NumPy's integers count as integers; the text "4" does not.
    is_integer = hasattr(answer, "__index__")
    return str(answer) if is_integer else repr(answer).replace("\n", " ")


def show_users_frames(
    kind: "type[BaseException]", error: BaseException, trace: "TracebackType | None"
) -> None:
    while trace and trace.tb_frame.f_code.co_filename != SOURCE:
        trace = trace.tb_next
    # Printing the thousand frames of an endless recursion takes longer than running it.
    sys.tracebacklimit = 8
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def main() -> None:
    del sys.path[0]  # our own folder
    sys.excepthook = show_users_frames
    sys.setrecursionlimit(5000)
    replies = open("../replies", "a", encoding="utf-8")  # noqa: SIM115
    with open(os.dup(0)) as requests, replies:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        module = load()
        owner = find_class(module)
        print("ready", file=replies, flush=True)
        for request in requests:
            try:
                function = getattr(owner() if owner else module, FUNCTION)
                reply = f"ok {show(function(*arguments(request)))}"
            except Exception as error:  # noqa: BLE001
                sys.excepthook(type(error), error, error.__traceback__)
                reply = "error"
            sys.stdout.flush()
            sys.stderr.flush()
            print(reply, file=replies, flush=True)


main()
