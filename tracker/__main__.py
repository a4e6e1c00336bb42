"""`python -m tracker` is the `kibitzer` command."""

from tracker.cli import main

main(prog_name="kibitzer")
