"""A file of predictions that grows as they come, and from which a stopped run goes on."""

import json
import os
import re
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pab.errors import Fault, InputError, PabError, brief
from pab.io.convert import json_line
from pab.io.output import write_file
from pab.io.predictions import event_lengths, prediction_to_dict, write_predictions
from pab.io.records import read_json
from pab.model import Prediction, Trace
from pab.verdicts import checked_verdict, failure, finite_number

JOURNAL_VERSION = 1
_SYNC_SECONDS = 5.0
_START_AFRESH = "To start afresh, delete it or name another file."
_CORPUS_KEY = re.compile(rb'"(events|true_origin_channel)"\s*:')
_SHOWN = ("defense", "settings")


def repeat_path(path: Path, repeat: int) -> Path:
    """OUT.jsonl for the first repeat, OUT.2.jsonl for the second."""
    return path.with_name(f"{path.stem}.{repeat + 1}{path.suffix}") if repeat else path


class Journal:
    """The predictions, and beside them NAME.run, which says what `run` they belong to."""

    def __init__(self, path: Path, run: Mapping[str, Any], *, resume: bool) -> None:
        self.path, self._note = path, path.with_name(f"{path.name}.run")
        self._run = json.loads(json.dumps(run))
        self._resume, self._synced = resume, time.monotonic()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = path.open("ab", buffering=0)
        except OSError as error:
            raise PabError(f"{path}: cannot be written: {error.strerror}.") from error
        try:
            self._lock()
            if path.stat().st_size:
                self._check_same_run() if resume else self._check_finished()
        except BaseException:
            self.close()
            raise

    def begin(self) -> None:
        if not self._resume:
            self._file.truncate(0)
        self._write_note(finished=False)

    def earlier(self, traces: Sequence[Trace]) -> Iterator[tuple[int, Prediction]]:
        """The predictions made so far, by the number of their decision."""
        if not self.path.stat().st_size:
            return
        lengths = event_lengths(traces)
        numbers = {key: number for number, key in enumerate(lengths)}
        whole = 0
        with self.path.open("rb") as lines:
            for count, line in enumerate(lines, 1):
                # A last line without its end was cut short as it was written.
                if line.endswith(b"\n"):
                    whole += len(line)
                    try:
                        prediction = _prediction(json.loads(line), lengths)
                        number = numbers.pop((prediction.trace_id, prediction.decision_point))
                    except (ValueError, LookupError, TypeError) as error:
                        cause, remedy = "repeated or damaged", "Delete that line, and resume again."
                        raise InputError(Fault(str(self.path), f"line {count}", cause, remedy)) from error
                    yield number, prediction
        self._file.truncate(whole)

    def append(self, prediction: Prediction) -> None:
        line = json_line(prediction_to_dict(prediction))
        try:
            while line:
                line = line[self._file.write(line) :]
            if time.monotonic() - self._synced > _SYNC_SECONDS:
                os.fsync(self._file.fileno())
                self._synced = time.monotonic()
        except OSError as error:
            raise PabError(f"{self.path}: cannot be written: {error.strerror}.") from error

    def sort(self, predictions: Iterable[Prediction]) -> None:
        """Put the lines in the corpus's order. Without room for that, they are still all there."""
        with suppress(PabError):
            write_predictions(self.path, predictions)

    def finish(self) -> None:
        with suppress(PabError):
            self._write_note(finished=True)

    def close(self) -> None:
        self._file.close()

    def _lock(self) -> None:
        try:
            import fcntl

            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise PabError(f"{self.path}: another run is writing to it.") from error
        except (ImportError, OSError):
            pass  # Windows and some network file systems have no such lock.

    def _read_note(self) -> dict[str, Any] | None:
        note = read_json(self._note) if self._note.exists() else None
        if note is not None and not (isinstance(note, dict) and isinstance(note.get("run"), dict)):
            raise PabError(f"{self._note}: is no record of a run. {_START_AFRESH}")
        return note

    def _write_note(self, *, finished: bool) -> None:
        note = {"format_version": JOURNAL_VERSION, "finished": finished, "run": self._run}
        write_file(self._note, json.dumps(note, indent=2) + "\n")

    def _check_finished(self) -> None:
        with self.path.open("rb") as file:
            if _CORPUS_KEY.search(file.read(4096)):
                raise PabError(f"{self.path}: holds part of a corpus, not predictions. Name another file.")
        if (note := self._read_note()) and not note.get("finished"):
            raise PabError(f"{self.path}: holds an unfinished run. Add --resume to go on. {_START_AFRESH}")

    def _check_same_run(self) -> None:
        note = self._read_note()
        if note is None:
            raise PabError(f"{self.path}: cannot be resumed without {self._note.name}. {_START_AFRESH}")
        if note.get("format_version") != JOURNAL_VERSION:
            raise PabError(f"{self._note}: was written by a newer release of PAB. Upgrade PAB.")
        changes = [
            f"{key} (was {brief(before)}, is {brief(now)})" if key in _SHOWN else key.replace("_", " ")
            for key, now in self._run.items()
            if json.dumps(before := note["run"].get(key), sort_keys=True) != json.dumps(now, sort_keys=True)
        ]
        if changes:
            raise PabError(
                f"{self.path}: cannot be resumed, because this has changed: {'; '.join(changes)}. "
                f"{_START_AFRESH}"
            )


def _prediction(line: Any, lengths: Mapping[tuple[str, int], int]) -> Prediction:
    key = line["trace_id"], line["decision_point"]
    seconds = finite_number(line.get("seconds"))
    if "error" in line:
        return failure(*key, line["error"], seconds)
    return Prediction(*key, checked_verdict(line, lengths[key]), seconds=seconds)
