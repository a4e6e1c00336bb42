"""What the commands share."""

from pathlib import Path
from typing import Any

import click
from flask import Flask
from sqlalchemy.exc import DBAPIError

from tracker import folders
from tracker.rules.errors import Refusal
from tracker.web import create_app

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The data folder. Also KIBITZER_DATA.",
)


def open_app(data: Path | None, **config: Any) -> Flask:
    """The app on that folder, or one line saying why not."""
    folder = folders.data_folder(data)
    try:
        return create_app(folder, **config)
    except OSError as error:
        message = f"Cannot keep data in {folder}: {error.strerror}. Choose a folder with --data."
        raise click.ClickException(message) from error
    except DBAPIError as error:
        cause = str(error.orig).splitlines()[0]
        raise click.ClickException(f"Cannot open the database for {folder}: {cause}") from error
    except Refusal as refusal:
        raise click.ClickException(refusal.message) from refusal
