"""`kibitzer import` and `export`."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

import click

from tracker.cli.common import data_option, open_app
from tracker.exchange import export, importing
from tracker.exchange.options import SETTINGS, Options, pairs
from tracker.rules import values
from tracker.store import groups
from tracker.store.models import Group

group_option = click.option("--group", help="The group's name or id, if there is more than one.")


def _settings(command: Callable[..., None]) -> Callable[..., None]:
    """A flag for each of the import's choices."""
    for name, setting in reversed(SETTINGS.items()):
        flag = f"--{name.replace('_', '-')}"
        if name == "running":
            option = click.option(flag, flag_value="1", help="A sheet holds running totals.")
        elif setting.choices:
            explained = "; ".join(f"{key}: {words}" for key, words in setting.choices.items())
            choice = click.Choice(list(setting.choices))
            option = click.option(flag, type=choice, help=f"{setting.label}. {explained}.")
        else:
            option = click.option(flag, help=f"{setting.label}.")
        command = option(command)
    return command


@click.command("import")
@click.argument("file", type=click.File("rb"))
@data_option
@group_option
@click.option("--dry-run", is_flag=True, help="Report, and store nothing.")
@click.option(
    "--same", multiple=True, metavar="NAME=PLAYER", help="A name in the file is this player."
)
@_settings
def import_file(
    file: IO[bytes],
    data: Path | None,
    group: str | None,
    dry_run: bool,
    same: list[str],
    **given: Any,
) -> None:
    """Bring in results from FILE: CSV, TSV, xlsx, BG Stats or a Kibitzer export."""
    with open_app(data).app_context():
        report = importing.run(
            _group(group).id,
            file.read(importing.FILE_SIZE + 1),
            Options.read(given, pairs(same)),
            name=click.format_filename(file.name, shorten=True),
            dry_run=dry_run,
            progress=lambda stage: click.echo(f"{stage}…", err=True),
        )
    for note in report.reading.notes:
        click.echo(note)
    if report.names:
        click.echo(f"New names: {', '.join(report.names)}.")
    for where, why in report.reading.skipped:
        click.echo(f"Skipped {where}. {why}")
    counts = (
        f"{len(report.new)}, duplicates {report.duplicates}, skipped {len(report.reading.skipped)}"
    )
    click.echo(f"{'Would import' if dry_run else 'Imported'} {counts}.")


@click.command("export")
@click.argument("file", type=click.File("w", encoding="utf-8", lazy=True), default="-")
@data_option
@group_option
def export_group(file: IO[str], data: Path | None, group: str | None) -> None:
    """Write a whole group as JSON, to FILE or the terminal."""
    with open_app(data).app_context():
        document = export.whole(_group(group))
    click.echo(json.dumps(document, ensure_ascii=False), file)


def _group(wanted: str | None) -> Group:
    everyone = groups.everyone()
    key = values.name_key(wanted or "")
    found = [group for group in everyone if key in ("", group.id, values.name_key(group.name))]
    if len(found) == 1:
        return found[0]
    if not everyone:
        raise click.ClickException(
            "There are no groups yet. Make one with: kibitzer links --new NAME"
        )
    listed = ", ".join(f"{group.name} ({group.id})" for group in everyone)
    raise click.ClickException(f"Choose one group with --group: {listed}.")
