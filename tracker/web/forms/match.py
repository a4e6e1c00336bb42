"""Forms for starting a match and for what happens between its rounds."""

import hashlib

from flask import request
from wtforms import BooleanField, DateField, RadioField, SelectField, StringField
from wtforms.validators import InputRequired

from tracker.rules import values
from tracker.rules.errors import Invalid
from tracker.rules.sheet import Sheet
from tracker.web.forms.base import Form, OnceForm, PlayersField, VersionForm
from tracker.web.templating import tonight

NAME_INPUT = {"maxlength": values.NAME_LENGTH, "autocomplete": "off", "autocapitalize": "words"}


class DateForm(Form):
    played_on = DateField("Date", [InputRequired()], default=tonight)


class StartForm(OnceForm, DateForm):
    players = PlayersField("Players", default=list)
    newcomer = StringField("Someone new", render_kw=NAME_INPUT)
    add = BooleanField()
    rematch = BooleanField()
    by_lot = BooleanField("Draw the first dealer by lot")

    def seat_newcomer(self) -> None:
        if name := (self.newcomer.data or "").strip():
            self.players.data.append(values.name(name))
            self.newcomer.data = ""

    @property
    def client_id(self) -> str:
        """Going back and changing the form starts another match; sending it again does not."""
        sent = [(name, text) for name, text in request.form.lists() if name != "csrf_token"]
        return f"{super().client_id}:{hashlib.sha256(ascii(sent).encode()).hexdigest()[:16]}"


class PenaltyForm(OnceForm):
    seat = StringField()
    sign = RadioField("The total", choices={"+": "Add", "-": "Take away"}, default="+")
    amount = StringField("How many", default="1", render_kw={"inputmode": "decimal"})
    reason = StringField("Why", default="Revoke", render_kw={"maxlength": values.NOTE_LENGTH})

    def point_against(self, sheet: Sheet) -> None:
        """Suggest whichever way is bad for a player in this game."""
        self.sign.data = "+" if sheet.lowest_wins else "-"

    @property
    def change(self) -> int | float:
        size = abs(values.typed_sum(self.amount.data or ""))
        return values.plain(-size if self.sign.data == "-" else size)


class NewcomerForm(VersionForm):
    """A player chosen from the group, or a new one typed in."""

    player = StringField()
    newcomer = StringField("Someone new", render_kw=NAME_INPUT)

    @property
    def chosen(self) -> str:
        return (self.newcomer.data or "").strip() or self.player.data or ""


class SeatsForm(NewcomerForm):
    leaving = PlayersField(default=list)
    after = SelectField("Sits after", validate_choice=False)

    def seating(self, sheet: Sheet) -> list[str]:
        """The names in their new order. By default a newcomer fills the first seat to come free."""
        if not (self.chosen or self.leaving.data):
            raise Invalid("Choose who is leaving or joining.")
        freed = [seat for seat in sheet.seating if seat in self.leaving.data]
        after = self.after.data if self.after.data in sheet.seating else None
        after = after or (freed[0] if freed else sheet.seating[-1])
        names = []
        for seat in sheet.seating:
            if seat not in freed:
                names.append(sheet.names[seat])
            if seat == after and self.chosen:
                names.append(self.chosen)
        return names


class WrongSeatForm(NewcomerForm):
    seat = StringField()


class FinishForm(VersionForm):
    counts = RadioField("Does it count?", choices={"yes": "Yes", "no": "No"}, default="yes")
