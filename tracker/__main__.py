"""The `kibitzer` command's entry point, which is also `python -m tracker`."""

import gc
import io
import sys


def run() -> None:
    # At Python's own threshold, starting takes a fifth longer and an import a third.
    gc.set_threshold(50_000)
    from tracker.cli import main

    if isinstance(sys.stdout, io.TextIOWrapper):  # A Windows code page cannot spell every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    main(prog_name="kibitzer")


if __name__ == "__main__":
    run()
