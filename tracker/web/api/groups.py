"""Creating a group."""

from tracker.store import groups
from tracker.store.models import Role
from tracker.web.access import public, require_open
from tracker.web.api.base import Json, blueprint, body


@blueprint.post("/groups")
@public
def create_group() -> tuple[Json, int]:
    require_open()
    group = groups.create(body("name")["name"])
    return {"id": group.id, "keys": {Role(key.role).word: key.secret for key in group.keys}}, 201
