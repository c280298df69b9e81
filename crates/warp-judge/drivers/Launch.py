"""Runs a script as `__main__` under `python -S`.

Start-up hooks in site-packages can take longer than a board does, so they are
skipped. The arguments are the script and the `sys.path` that they would give.
"""

from __future__ import annotations

import builtins
import sys

TYPE_CHECKING = False  # importing `typing` is slow too
if TYPE_CHECKING:
    from types import TracebackType


def show_users_frames(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    while trace and not trace.tb_frame.f_code.co_filename.endswith("Solution.py"):
        trace = trace.tb_next
    # Printing the thousand frames of an endless recursion takes longer than running it.
    sys.tracebacklimit = 8
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def main() -> None:
    script, *sys.path = sys.argv[1:]
    sys.argv = [script]
    sys.excepthook = show_users_frames
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    with open(script, encoding="utf-8") as source:
        code = compile(source.read(), script, "exec", dont_inherit=True)
    # A file "beside the script" is then looked for in the working folder.
    exec(code, {"__name__": "__main__", "__file__": "./Solution.py"})  # noqa: S102


main()
