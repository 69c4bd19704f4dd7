"""The outcomes of action calls, which answer a retry."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "outcomes",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("person", sa.Text, index=True),
        sa.Column("started", sa.Float, nullable=False, index=True),
        sa.Column("outcome", sa.Text),
    )
