"""A round's result as form fields, built from the parts that its game declares.

Reading one needs nothing of the match but its seats, so a round that waited on a phone for
hours reads just as it would have at once.
"""

from collections.abc import Mapping
from decimal import Decimal
from functools import cache
from typing import Any

import wtforms
from werkzeug.datastructures import MultiDict
from wtforms.validators import Optional

from tracker.rules import results, values
from tracker.rules.errors import Invalid
from tracker.rules.registry import GAMES
from tracker.rules.results import Result, Seat, Shape
from tracker.store.ledger import Ledger, names_of
from tracker.web.forms.base import Form, HiddenInteger, OnceForm, PlayersField


class RoundForm(OnceForm):
    number = HiddenInteger()
    # The version at which the scorer saw another phone's round or finish, and chose their own.
    overrule = wtforms.IntegerField(validators=[Optional()])

    @property
    def client_id(self) -> str:
        """A round's own id, as it waited on the phone. Other contents under it are a conflict."""
        return self.sent_id


class PerSeatField(wtforms.Field):
    """Inputs named `key-SEAT`. Given `key.total`, a single blank one is worked out."""

    def process(self, formdata: Any, data: Any = None, extra_filters: Any = None) -> None:
        self.process_errors = []
        sent, prefix = formdata or {}, f"{self.name}-"
        typed = {name.removeprefix(prefix): sent[name] for name in sent if name.startswith(prefix)}
        numbers = {seat: values.typed_sum(text) for seat, text in typed.items() if text.strip()}
        blank = [seat for seat in typed if seat not in numbers]
        if len(blank) == 1 and (total := sent.get(f"{self.name}.total")):
            left = values.typed_sum(total) - sum(numbers.values())
            too_many = left < 0 and f"{self.name}.counts" in sent
            numbers[blank[0]] = Decimal(0) if too_many else left
        self.data = {seat: values.plain(numbers[seat]) for seat in typed if seat in numbers}


FIELDS = {
    Shape.SEAT: wtforms.StringField,
    Shape.SEATS: PlayersField,
    Shape.PER_SEAT: PerSeatField,
    Shape.TEXT: wtforms.StringField,
}


@cache
def _form_for(game_id: str) -> type[Form]:
    fields = {key: FIELDS[part.shape](part.label) for key, part in GAMES[game_id].parts.items()}
    return type("ResultForm", (Form,), fields)


def read_result(ledger: Ledger) -> Result:
    given = {key: value for key, value in _form_for(ledger.game.id)().data.items() if value}
    if not given:
        raise Invalid("Nothing has been entered for this round yet.")
    names = names_of(ledger.match)
    return results.relabel(given, ledger.game.parts, lambda seat: known_seat(names, seat))


def known_seat(names: Mapping[Seat, str], seat: Seat | None) -> Seat:
    if seat is None or seat not in names:
        raise Invalid("Choose one of this match's players.")
    return seat


def fields_of(result: Result) -> MultiDict[str, str]:
    """The inputs that would give this result, for showing it in a control."""
    fields: MultiDict[str, str] = MultiDict()
    for key, value in result.items():
        if isinstance(value, dict):
            fields.update({f"{key}-{seat}": str(number) for seat, number in value.items()})
        else:
            fields.setlist(key, value if isinstance(value, list) else [value])
    return fields
