"""Alembic's entry point. `Database` runs it, on a connection that holds the migration lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
