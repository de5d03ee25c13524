"""Logs on standard error: sentences for a person at a terminal, else one JSON object a line."""

import asyncio
import json
import logging
import sys
from datetime import UTC, datetime


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            # The internal id, which is no key and so is safe to log.
            "table": getattr(record, "table", None),
            "exception": self.formatException(record.exc_info) if record.exc_info else None,
        }
        return json.dumps({name: value for name, value in fields.items() if value})


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """At exit uvicorn says how many requests it cut short, and then reports each as a crash."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


def start_logging() -> None:
    handler = logging.StreamHandler()
    plain = logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%H:%M:%S")
    handler.setFormatter(plain if sys.stderr.isatty() else _JsonLines())
    handler.addFilter(_is_worth_logging)
    logging.basicConfig(handlers=[handler])
    logging.getLogger("upcard").setLevel(logging.INFO)
