"""Creating a group."""

from tracker.store import groups
from tracker.store.models import Role
from tracker.web.access import public
from tracker.web.api import bodies
from tracker.web.api.base import Json, blueprint, body
from tracker.web.limits import making_a_group


@blueprint.post("/groups")
@public
def create_group() -> tuple[Json, int]:
    with making_a_group():
        group = groups.create(body(bodies.NewGroup).name)
    return {"id": group.id, "keys": {Role(key.role).word: key.secret for key in group.keys}}, 201
