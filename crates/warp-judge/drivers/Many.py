"""Runs a whole program again and again. See README.md for the protocol."""

import atexit
import contextlib
import os
import sys
import threading
from types import CodeType

SOURCE = os.path.abspath("Solution.py")


def reset_streams(descriptors: "list[int]") -> None:
    """The last run may have read, closed or replaced any of the three."""
    # A stream of the program's own closes its descriptor as it goes, so it goes first.
    vars(sys).update(stdin=None, stdout=None, stderr=None)
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        os.dup2(descriptors[number], number)
        mode = "w" if number else "r"
        stream = open(number, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})
    os.lseek(0, 0, os.SEEK_SET)


def run(code: CodeType) -> bool:
    """Does what Python does from start to exit, and says whether all went well."""
    names = {"__name__": "__main__", "__file__": SOURCE}
    succeeded = True
    try:
        exec(code, names)  # noqa: S102
    except SystemExit as stop:
        succeeded = not stop.code
    except BaseException as error:  # noqa: BLE001
        sys.excepthook(type(error), error, error.__traceback__)
        succeeded = False
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    atexit._clear()
    for stream in [sys.stdout, sys.stderr]:
        with contextlib.suppress(OSError, ValueError):
            stream.flush()
    # This closes the files that the program left open.
    names.clear()
    return succeeded


def main() -> None:
    sys.argv, sys.tracebacklimit = [SOURCE], 8
    with open(SOURCE, encoding="utf-8") as source:
        code = compile(source.read(), SOURCE, "exec")
    recursion_limit = sys.getrecursionlimit()
    descriptors = [os.open("../input", os.O_RDONLY), os.dup(1), os.dup(2)]
    with open(os.dup(0)) as requests, open("../replies", "a") as replies:
        print("ready", file=replies, flush=True)
        for _ in requests:
            reset_streams(descriptors)
            sys.setrecursionlimit(recursion_limit)
            print("ok" if run(code) else "error", file=replies, flush=True)


main()
