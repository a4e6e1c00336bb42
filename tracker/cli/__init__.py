"""The `kibitzer` command."""

import click

from tracker.cli.demo import demo
from tracker.cli.links import links
from tracker.cli.serve import serve


class ServeByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("--") and args[0] not in ("--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=ServeByDefault, commands=[serve, demo, links])
@click.version_option(package_name="kibitzer")
def main() -> None:
    """Keep score at a real card table. With no command, this serves."""
