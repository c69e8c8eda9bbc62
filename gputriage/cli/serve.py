import argparse
import gc
import os
import resource
import socket
import subprocess
import sys
from typing import Any

from gunicorn.app.base import BaseApplication

from gputriage.cli import CommandError
from gputriage.cli.site import open_site
from gputriage.web_worker import WebWorker, drop_silent_clients, share_freed_memory

# For each web process. A thread serves one client, and works only during a turn: see gputriage/turns.py.
_THREADS, _TURNS = 256, 4
_OPEN_FILES = 4096  # gunicorn's 1,000 connections and their uploads' temporary files pass the usual limit of 1,024


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, help="default: 8000")
    parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1; 0.0.0.0 listens on every address")
    parser.add_argument("--workers", type=int, default=min(8, (os.cpu_count() or 1) + 1), help="web processes")


def run(options: argparse.Namespace) -> int:
    listener = _listen(options.host, options.port)
    share_freed_memory()
    open_site()

    from django.conf import settings
    from django.db import connection

    from accounts.password_links import first_admin_path
    from kb.engine.entries import shipped

    shipped()  # before the fork, so that it is compiled once and shared
    address = f"[{options.host}]" if ":" in options.host else options.host
    host = "localhost" if options.host in ("0.0.0.0", "::") else address
    url = settings.PUBLIC_URL or f"http://{host}:{listener.getsockname()[1]}"
    print(f"gputriage is serving at {url}, with its data in {settings.HOME}", flush=True)
    if path := first_admin_path():
        print(f"Create the admin's account with this link, which works once:\n\n    {url}{path}\n", flush=True)
    connection.close()
    drop_silent_clients(listener, settings.MAX_STALL_SECONDS)
    _allow_open_files(_OPEN_FILES)

    # It ends when this pipe closes, which it does however the server ends.
    background = subprocess.Popen([sys.executable, "-P", "-m", "gputriage.local_worker"], stdin=subprocess.PIPE)
    _Server(
        bind=f"fd://{listener.detach()}",
        workers=max(1, options.workers),
        worker_class=WebWorker,
        threads=_THREADS,
        preload_app=True,
        graceful_timeout=10,
        loglevel="warning",
        control_socket_disable=True,
        post_fork=lambda _server, _worker: background.stdin and background.stdin.close(),
        on_exit=lambda _server: background.communicate(),  # a container's other processes end with this one
    ).run()
    return 0


def _listen(host: str, port: int) -> socket.socket:
    """Open the socket with a long queue, which gunicorn leaves as it is. A large job's nodes all connect at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=socket.SOMAXCONN)
    except (OSError, OverflowError) as error:
        reason = os.strerror(number) if (number := getattr(error, "errno", 0) or 0) > 0 else error
        raise CommandError(f"cannot listen on {host} port {port}: {reason}. Choose another --port or --host.") from None


def _allow_open_files(count: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft < count:
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(count, hard), hard))


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, **options: Any) -> None:
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            if name in self.cfg.settings:  # the control socket is newer than the oldest gunicorn that will do
                self.cfg.set(name, value)

    def load(self) -> Any:
        from gputriage.turns import Turns, in_turns
        from gputriage.wsgi import application

        gc.freeze()  # what is loaded by now stays, so the workers' collections need not pause to look at it
        return in_turns(application, Turns(_TURNS))
