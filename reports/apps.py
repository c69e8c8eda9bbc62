from django.apps import AppConfig
from django.db.backends.signals import connection_created

from common.postgres import turn_off_jit


class ReportsConfig(AppConfig):
    name = "reports"

    def ready(self) -> None:
        """Import the modules that declare tasks or receive signals."""
        from reports.diagnoses import rediagnosis  # noqa: F401
        from reports.store import cleanup  # noqa: F401

        connection_created.connect(turn_off_jit)
