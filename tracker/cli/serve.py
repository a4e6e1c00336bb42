"""`kibitzer serve`."""

import errno
from pathlib import Path
from typing import Any

import click
import segno
from flask import Flask
from waitress.server import create_server

from tracker.cli import address
from tracker.cli.common import data_option, open_app
from tracker.store.changes import MOST_WAITERS

SPARE_THREADS = 16

host_option = click.option(
    "--host",
    default=address.EVERY_INTERFACE,
    envvar="KIBITZER_HOST",
    help="The interface to listen on; all by default. Also KIBITZER_HOST.",
)
port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=address.DEFAULT_PORT,
    envvar="KIBITZER_PORT",
    show_default=True,
    help="Also KIBITZER_PORT.",
)


@click.command()
@host_option
@port_option
@data_option
@click.option("--closed", is_flag=True, help="Visitors cannot create groups.")
def serve(host: str, port: int, data: Path | None, closed: bool) -> None:
    """Serve the app to the phones on this network."""
    app = open_app(data, CLOSED=closed)
    server = listen(app, host, port)
    url, folder = app.config["LAN_URL"], Path(app.instance_path)
    address.remember(folder, url)
    invite(url)
    click.echo(f"The data is in {folder}. Press Ctrl+C to stop.")
    server.run()


def listen(app: Flask, host: str, port: int) -> Any:
    try:
        server: Any = create_server(
            app,
            host=host,
            port=port,
            # Each watching phone holds a thread, and saving must never queue behind them.
            threads=MOST_WAITERS + SPARE_THREADS,
            connection_limit=450,
            channel_request_lookahead=1,
        )
    except (OSError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = f"Port {port} is in use. Is Kibitzer running already? Try --port {port + 1}."
        else:
            message = f"Cannot listen on {host}, port {port}: {error}"
        raise click.ClickException(message) from error
    app.config["LAN_URL"] = address.url_of(host, getattr(server, "effective_port", port))
    return server


def invite(url: str) -> None:
    try:
        segno.make_qr(url).terminal(compact=True, border=2)
    except UnicodeEncodeError:  # The terminal has no block characters.
        segno.make_qr(url).terminal(border=2)
    click.echo(f"Scan the code, or open {url} on a phone on the same network.")
