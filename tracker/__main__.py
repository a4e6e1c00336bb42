"""The `kibitzer` command's entry point, which is also `python -m tracker`."""

import gc
import io
import sys


def run() -> None:
    # Python looks for cycles after every 700 new objects. Loading the libraries, replaying a
    # match and reading a file all make far more than that, and next to no cycles.
    gc.set_threshold(50_000)
    from tracker.cli import main

    gc.freeze()
    if isinstance(sys.stdout, io.TextIOWrapper):  # A Windows code page cannot spell every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    main(prog_name="kibitzer")


if __name__ == "__main__":
    run()
