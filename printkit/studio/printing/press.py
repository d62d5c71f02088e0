"""The studio's printing jobs. A new one ends the last of its kind, so they never pile up."""

import threading
from collections import deque

from printkit.problems import Mistake
from printkit.studio.printing.orders import PrintOrder
from printkit.studio.printing.worker import PrintJob, Task, Worker

_MOST_KEPT = 8  # for other tabs, and for a PDF that is open in one


class Press:
    def __init__(self) -> None:
        self._workers: dict[Task, Worker] = {}
        self._jobs: deque[PrintJob] = deque(maxlen=_MOST_KEPT)
        # Apart, so that news and pictures need not wait for a worker to end.
        self._workers_lock, self._jobs_lock = threading.Lock(), threading.Lock()

    def warm(self, task: Task) -> None:
        """A process takes a moment to start."""
        with self._workers_lock:
            if task not in self._workers:
                self._workers[task] = Worker(task)

    def start(self, task: Task, order: PrintOrder) -> PrintJob:
        with self._workers_lock:
            if task in self._workers and not self._workers[task].is_free():
                self._workers.pop(task).end()
            if task not in self._workers:
                self._workers[task] = Worker(task)
            job = self._workers[task].start(task, order)
        with self._jobs_lock:
            self._jobs.append(job)
        return job

    def job(self, name: str) -> PrintJob:
        """One that is still asked for is the last to be forgotten."""
        with self._jobs_lock:
            job = next((one for one in self._jobs if one.name == name), None)
            if job is None:
                raise Mistake("that is no longer kept", "open Print and export again")
            self._jobs.remove(job)
            self._jobs.append(job)
            return job

    def stop(self, name: str) -> None:
        with self._workers_lock:
            for task, worker in list(self._workers.items()):
                if worker.job and worker.job.name == name and not worker.is_free():
                    worker.end()
                    self._workers[task] = Worker(task)


PRESS = Press()
"""One for the whole program, as its workers keep nothing of any dungeon."""
