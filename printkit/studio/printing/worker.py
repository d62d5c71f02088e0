"""A process that does one job at a time, so that editing goes on meanwhile and a job can stop."""

import multiprocessing
import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from printkit.delivery.folder import NamedFile
from printkit.studio.printing.made import MadePage
from printkit.studio.printing.orders import PrintOrder, Tell
from printkit.studio.printing.worker_process import work

Task = Callable[[PrintOrder, Tell], None]
_GRACE = 1.5  # seconds for a job to end by itself; starting another process takes as long


@dataclass
class PrintJob:
    name: str = field(default_factory=lambda: secrets.token_hex(8))
    news: dict[str, Any] = field(default_factory=lambda: {"state": "working"})
    leaves: list[MadePage] = field(default_factory=list)
    files: dict[str, NamedFile] = field(default_factory=dict)
    ended: threading.Event = field(default_factory=threading.Event)

    def learn(self, told: dict[str, Any]) -> None:
        self.leaves = told.pop("leaves", self.leaves)
        self.files = told.pop("files", self.files)
        self.news = self.news | told
        if "state" in told:
            self.ended.set()


class Worker:
    def __init__(self, task: Task) -> None:
        # A fork would copy locks that the server's other threads hold.
        context = multiprocessing.get_context("spawn")
        self._line, far_end = context.Pipe()
        self._process = context.Process(target=work, args=[far_end, task.__module__], daemon=True)
        self._process.start()
        far_end.close()
        self.job: PrintJob | None = None

    def start(self, task: Task, order: PrintOrder) -> PrintJob:
        self.job = job = PrintJob()
        threading.Thread(target=self._follow, args=[job, task, order], daemon=True).start()
        return job

    def _follow(self, job: PrintJob, task: Task, order: PrintOrder) -> None:
        try:
            self._line.send((task, order))
            while not job.ended.is_set():
                job.learn(self._line.recv())
        except (EOFError, OSError):
            pass
        finally:  # whatever went wrong, the dialog and Ctrl+C both wait for the job's end
            if not job.ended.is_set():
                job.learn({"state": "stopped"})

    def is_free(self) -> bool:
        has_ended = self.job is None or self.job.ended.wait(_GRACE)
        return has_ended and self._process.is_alive()

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        if self.job:
            self.job.ended.wait()
        self._line.close()
