"""Alembic migrations. `tracker.store.schema` runs them at start-up."""
