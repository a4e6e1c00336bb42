"""Groups, their keys and players, and matches with their seats and logs."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_groups"),
    )
    op.create_table(
        "keys",
        sa.Column("secret", sa.String, nullable=False),
        sa.Column("group_id", sa.String, nullable=False),
        sa.Column("role", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("secret", name="pk_keys"),
        sa.ForeignKeyConstraint(["group_id"], ["groups.id"], name="fk_keys_group_id"),
        sa.UniqueConstraint("group_id", "role", name="uq_keys_group_id_role"),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("group_id", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("name_key", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
        sa.ForeignKeyConstraint(["group_id"], ["groups.id"], name="fk_players_group_id"),
        sa.UniqueConstraint("group_id", "name_key", name="uq_players_group_id_name_key"),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("group_id", sa.String, nullable=False),
        sa.Column("client_id", sa.String),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("played_on", sa.Date, nullable=False),
        sa.Column("day_order", sa.Integer, nullable=False),
        sa.Column("deleted", sa.Boolean, nullable=False),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("counts", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_matches"),
        sa.ForeignKeyConstraint(["group_id"], ["groups.id"], name="fk_matches_group_id"),
        sa.UniqueConstraint("group_id", "client_id", name="uq_matches_group_id_client_id"),
        sa.Index("ix_matches_group_id_played_on_day_order", "group_id", "played_on", "day_order"),
        sa.Index(
            "ix_matches_group_id_finished_played_on_day_order",
            *("group_id", "finished", "played_on", "day_order"),
        ),
    )
    op.create_table(
        "seats",
        sa.Column("match_id", sa.String, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("player_id", sa.Integer),
        sa.Column("on_sheet", sa.Boolean, nullable=False),
        sa.Column("place", sa.Integer),
        sa.Column("total", sa.String),
        sa.PrimaryKeyConstraint("match_id", "number", name="pk_seats"),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_seats_match_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_seats_player_id"),
        sa.Index("ix_seats_player_id", "player_id"),
    )
    op.create_table(
        "entries",
        sa.Column("match_id", sa.String, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("client_id", sa.String),
        sa.Column("body", sa.JSON, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("match_id", "seq", name="pk_entries"),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_entries_match_id"),
        sa.UniqueConstraint("match_id", "client_id", name="uq_entries_match_id_client_id"),
    )
