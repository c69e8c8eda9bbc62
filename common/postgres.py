"""Sets up each connection to PostgreSQL."""

from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper


def turn_off_jit(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """Stop PostgreSQL from compiling queries. On a large site that takes a second, for a list that needs 10 ms.

    It is a statement and not an option of the connection, since PgBouncer refuses options that it does not know.
    """
    if connection.vendor == "postgresql":
        connection.connection.execute("SET jit = off")
