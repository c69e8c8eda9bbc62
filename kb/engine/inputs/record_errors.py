"""The keys and levels by which a log record shows an error, in a log store's export and in a JSON logger's lines."""

ERROR_KEYS = ("error", "err", "exception", "exc_info", "exc_text", "traceback", "stack", "stack_trace", "stacktrace")
ERROR_LEVELS = ("error", "fatal", "critical")
