"""Importing a file, undoing that, and downloads."""

import io
import re
from collections.abc import Iterable

from flask import Blueprint, flash, g, json, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from tracker.exchange import export, importing, spreadsheets
from tracker.exchange.options import SETTINGS, Options
from tracker.rules import values, words
from tracker.rules.errors import Invalid
from tracker.store import bulk, players
from tracker.store.ledger import Ledger
from tracker.store.models import Role
from tracker.store.standings import Standings
from tracker.web import uploads
from tracker.web.access import needs
from tracker.web.errors import page, refusal_shown
from tracker.web.selection import chosen_game, chosen_matches, chosen_season

blueprint = Blueprint("files", __name__)

FORM_OVERHEAD = 4096
NAMES_SHOWN = 100
SAME = "same:"


@blueprint.get("/g/<group_id>/files")
@needs(Role.ORGANISER)
def index() -> ResponseReturnValue:
    return page("files/index.html", imports=bulk.imports(g.group.id))


@blueprint.post("/g/<group_id>/files")
@needs(Role.ORGANISER, body_size=importing.FILE_SIZE + FORM_OVERHEAD)
def upload() -> ResponseReturnValue:
    with refusal_shown():
        if not (file := request.files.get("file")):
            raise Invalid("Choose a file first.")
        name = "".join(filter(str.isprintable, file.filename or ""))[-values.NAME_LENGTH :]
        return redirect(url_for(".preview", upload_id=uploads.keep(file), name=name))
    return index()


@blueprint.route("/g/<group_id>/files/<upload_id>", methods=["GET", "POST"])
@needs(Role.ORGANISER)
def preview(upload_id: str) -> ResponseReturnValue:
    path, report = uploads.path_of(upload_id), None
    name = values.remark(request.args.get("name"), "The file's name") or "A file"
    sent = request.form.items()
    same = [
        (field.removeprefix(SAME), who) for field, who in sent if field.startswith(SAME) and who
    ]
    with refusal_shown():
        options, for_real = Options.read(request.form, same), "import" in request.form
        report = importing.run(
            g.group.id, path.read_bytes(), options, name=name, dry_run=not for_real
        )
        if for_real:
            path.unlink(missing_ok=True)
            flash(f"Imported {words.count(len(report.new), 'match', 'matches')}.")
            return redirect(url_for(".index"))
    known = players.names_in_order(g.group.id)
    new_names = report.names[:NAMES_SHOWN] if report else []
    return page(
        "files/preview.html",
        name=name,
        report=report,
        settings=SETTINGS,
        known=known,
        lookalikes={new: importing.lookalike(new, known) for new in new_names},
    )


@blueprint.post("/g/<group_id>/imports/<int:import_id>/undo")
@needs(Role.ORGANISER)
def undo(import_id: int) -> ResponseReturnValue:
    changed = bulk.undo(g.group.id, import_id)
    flash("The import has been undone.")
    if changed:
        flash(
            f"{changed} of its matches had been changed since, and can be found in Deleted matches."
        )
    return redirect(url_for(".index"))


@blueprint.get("/g/<group_id>/export.json")
@needs(Role.ORGANISER)
def everything() -> ResponseReturnValue:
    return _download(json.dumps(export.whole(g.group)).encode(), "export.json")


@blueprint.get("/g/<group_id>/standings.<any(csv, xlsx):kind>")
@needs(Role.ORGANISER)
def standings(kind: str) -> ResponseReturnValue:
    selected = Standings(g.group, chosen_season(), chosen_game())
    return _spreadsheet(spreadsheets.standings_rows(selected), "standings", kind)


@blueprint.get("/g/<group_id>/matches.<any(csv, xlsx):kind>")
@needs(Role.ORGANISER)
def matches(kind: str) -> ResponseReturnValue:
    return _spreadsheet(spreadsheets.match_rows(chosen_matches()), "matches", kind)


@blueprint.get("/matches/<match_id>/sheet.<any(csv, xlsx):kind>")
@needs(Role.ORGANISER)
def sheet(kind: str) -> ResponseReturnValue:
    rows = spreadsheets.sheet_rows(Ledger(g.match).sheet)
    return _spreadsheet(rows, f"{g.match.title} {g.match.played_on}", kind)


def _spreadsheet(rows: Iterable[spreadsheets.Row], what: str, kind: str) -> ResponseReturnValue:
    return _download(spreadsheets.WRITERS[kind](rows), f"{what}.{kind}")


def _download(data: bytes, ending: str) -> ResponseReturnValue:
    name = re.sub(r"[^\w.]+", "-", f"{g.group.name} {ending}").strip("-.")
    response = send_file(io.BytesIO(data), as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response
