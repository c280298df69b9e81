"""Calls.py for Python 2, which has no annotations. See README.md for the protocol."""

import os
import sys

IMPLIED = (
    "string re datetime collections heapq bisect copy math random "
    "itertools functools operator io sys json __builtin__"
)
SOURCE = os.path.join(os.path.dirname(sys.argv[0]), "Solution.py")
FUNCTION = "WARP_JUDGE_FUNCTION"

sys.setrecursionlimit(5000)
names = {}  # type: dict[str, object]
for statement in ["from {} import *", "import {}"]:
    for module in IMPLIED.split():
        exec(statement.format(module), names)  # noqa: S102
names["__name__"] = "warp_judge_solution"
with open(SOURCE) as source:
    exec(compile(source.read(), SOURCE, "exec"), names)  # noqa: S102
call = ("Solution()." if "Solution" in names else "") + FUNCTION

replies = os.open("../replies", os.O_WRONLY | os.O_APPEND)
os.write(replies, b"ready\n")
for request in iter(sys.stdin.readline, ""):
    numbers = iter([int(word) for word in request.split()])
    arguments = []
    for rows in numbers:
        width = next(numbers)
        arguments.append([[next(numbers) for _ in range(width)] for _ in range(rows)])
    answer = eval(call, names)(*arguments)
    # The `repr` of a long integer ends in L.
    shown = str(answer) if hasattr(answer, "__index__") else repr(answer)
    sys.stdout.flush()
    os.write(replies, ("ok " + ("" if answer is None else shown) + "\n").encode())
