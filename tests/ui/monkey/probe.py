"""Starts the app with probe.c inside it, and asks that questions."""

import json
import os
import socket
from pathlib import Path

from driver import PATIENCE, Failure

SUPPRESSIONS = Path(__file__).resolve().parents[2] / "support" / "lsan.supp"
# The libraries are not instrumented, but they stumble over freed memory that has been overwritten.
ASAN_OPTIONS = (
    "verify_asan_link_order=0:handle_abort=1:quarantine_size_mb=64:max_free_fill_size=1024"
)


class Probe:
    def __init__(self, app, file):
        library = app.program.parents[2] / "tests" / "ui" / "libmonkey-probe.so"
        assert library.exists(), f"{library} is not built"
        path = app.folder / "probe"
        path.unlink(missing_ok=True)
        with socket.socket(socket.AF_UNIX) as server:
            server.bind(str(path))
            server.listen()
            server.settimeout(PATIENCE)
            app.launch(
                file,
                MONKEY_SOCKET=str(path),
                LD_PRELOAD=f"{library} {os.environ.get('LD_PRELOAD', '')}",
                ASAN_OPTIONS=f"{ASAN_OPTIONS}:{os.environ.get('ASAN_OPTIONS', '')}",
                LSAN_OPTIONS=f'print_suppressions=0:suppressions="{SUPPRESSIONS}"',
                UBSAN_OPTIONS="print_stacktrace=1",
                G_DEBUG="gc-friendly",
                G_SLICE="always-malloc",
                # GIO leaks each module that it finds, and the app needs none here.
                GIO_MODULE_DIR=str(app.folder / "no-modules"),
            )
            connection, _ = server.accept()
        connection.settimeout(PATIENCE)
        self._stream = connection.makefile("rw", encoding="utf-8", newline="\n")

    def ask(self, request):
        try:
            print(request.replace("\\", r"\\").replace("\n", r"\n"), file=self._stream, flush=True)
            answer = self._stream.readline()
        except TimeoutError:
            raise Failure(f"the main loop did not answer for {PATIENCE:g} s") from None
        except ConnectionError:
            answer = ""
        if not answer:
            raise Failure("the app ended")
        return json.loads(answer)
