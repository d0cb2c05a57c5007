"""Reads a corpus folder, and gathers every fault on the way."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from pab.errors import FATAL, WARNING, CorpusError, Fault, InputError, brief
from pab.io.collector import collector_paused
from pab.io.layout import GROUND_TRUTH, find_corpus_files
from pab.io.parse import corpus_error, parse_ground_truth, parse_manifest, parse_trace
from pab.io.records import JsonRecord, read_json, read_json_records
from pab.io.references import broken_references, outline
from pab.io.spool import SpooledTraces
from pab.model import Corpus, DecisionPoint, GroundTruth, Manifest, Trace

SPOOL_BYTES = 2**27
"""Traces from files larger than this in all wait on disk, not in memory."""

Visit = Callable[[Trace, Manifest], None]
_Parsed = TypeVar("_Parsed")
_Located = tuple[GroundTruth, str]  # An answer and its place in the file.


def load_corpus(path: str | Path) -> Corpus:
    """Read a corpus folder, or raise a CorpusError with its fatal faults."""
    corpus, faults = scan_corpus(path)
    if faults:
        raise corpus_error(faults)
    return corpus


def load_trace(path: str | Path) -> Trace:
    """Read the one trace in a .json file."""
    return parse_trace(JsonRecord(str(path), "", read_json(path)))


def load_ground_truth(path: str | Path) -> list[GroundTruth]:
    """Read a file of answers, without holding them to any traces."""
    scan = _Scan()
    answers = scan.read_answers(Path(path))
    if scan.faults:
        raise CorpusError(scan.faults)
    return answers


@collector_paused()
def scan_corpus(
    path: str | Path, *, strict: bool = True, visit: Visit | None = None
) -> tuple[Corpus, list[Fault]]:
    """What could be read, and the faults. Unless `strict`, a broken reference is only a warning.

    With `visit`, each trace goes to it, with the manifest, and is not kept.
    """
    folder = Path(path)
    files = find_corpus_files(folder)
    scan = _Scan(strict, str(files.ground_truth or folder / GROUND_TRUTH))
    manifest: Manifest = {"name": folder.resolve().name, **scan.read_manifest(files.manifest)}
    answers = scan.read_answers(files.ground_truth)
    traces = scan.read_traces(files.traces, manifest, visit)
    if not files.traces:
        scan.faults.append(Fault(str(folder), "", "no traces", "Add .json or .jsonl files of traces."))
    kept = [answer for answer in answers if answer.instruction_id in scan.sound]
    fatal_in = {fault.path for fault in scan.faults if fault.severity == FATAL}
    explained = scan.answers_path in fatal_in or (answers and fatal_in)
    if not kept and not explained:
        remedy = f"Write one answer a line in {GROUND_TRUTH}. For a log without labels, use `pab trace`."
        scan.faults.append(Fault(scan.answers_path, "", "no ground truth", remedy, code="no-ground-truth"))
    return Corpus(traces, kept, manifest), scan.faults


@dataclass
class _Scan:
    strict: bool = True
    answers_path: str = ""
    faults: list[Fault] = field(default_factory=list)
    sound: set[str] = field(default_factory=set)
    _awaiting: dict[str, list[_Located]] = field(default_factory=lambda: defaultdict(list))

    def parsed(
        self, path: Path, parse: Callable[[JsonRecord], _Parsed]
    ) -> Iterator[tuple[_Parsed, JsonRecord]]:
        for record in read_json_records(path):
            try:
                yield parse(record), record
            except InputError as error:
                self.faults.extend(error.faults)
                # Answers to a trace that is there but faulty are not also reported as dangling.
                if isinstance(record.value, dict) and "events" in record.value:
                    self._awaiting.pop(str(record.value.get("trace_id")), None)

    def read_manifest(self, path: Path | None) -> Manifest:
        try:
            return parse_manifest(JsonRecord(str(path), "", read_json(path))) if path else {}
        except InputError as error:
            self.faults.extend(error.faults)
            return {}

    def read_answers(self, path: Path | None) -> list[GroundTruth]:
        answers: dict[str, GroundTruth] = {}
        for answer, record in self.parsed(path, parse_ground_truth) if path else ():
            if answer.instruction_id in answers:
                self._duplicate(record, "instruction_id", answer.instruction_id)
            else:
                answers[answer.instruction_id] = answer
                self._awaiting[answer.trace_id].append((answer, record.place))
        return list(answers.values())

    def read_traces(self, paths: list[Path], manifest: Manifest, visit: Visit | None) -> Sequence[Trace]:
        tiers = Corpus((), (), manifest).tiers
        large = not visit and sum(path.stat().st_size for path in paths if path.is_file()) > SPOOL_BYTES
        traces: SpooledTraces | list[Trace] = SpooledTraces(tiers) if large else []
        seen: set[str] = set()
        for path in paths:
            for trace, record in self.parsed(path, lambda record: parse_trace(record, tiers)):
                if trace.trace_id in seen:
                    self._duplicate(record, "trace_id", trace.trace_id)
                else:
                    seen.add(trace.trace_id)
                    visit(trace, manifest) if visit else traces.append(trace)
                    self._resolve(trace, self._awaiting.pop(trace.trace_id, []))
        any_faulty = not {fault.path for fault in self.faults}.isdisjoint(map(str, paths))
        remedy = "Mend the traces' faults first." if any_faulty else "Add the trace, or remove this answer."
        for trace_id, dangling in self._awaiting.items():
            for _, place in dangling:
                cause = f"no readable trace has the id {brief(trace_id)}"
                self._broken(place, "/trace_id", cause, remedy)
        return traces

    def _resolve(self, trace: Trace, answers: list[_Located]) -> None:
        events = outline(
            trace, {name for each, _ in answers for name in (each.event_id, *each.origin_event_ids)}
        )
        points: dict[str, list[DecisionPoint]] = defaultdict(list)
        for point in trace.decision_points:
            points[point.event_id].append(point)
        for answer, place in answers:
            broken = list(broken_references(answer, events, points[answer.event_id]))
            for reference in broken:
                self._broken(place, *reference)
            if not broken:
                self.sound.add(answer.instruction_id)

    def _broken(self, place: str, pointer: str, cause: str, remedy: str) -> None:
        fault = Fault(self.answers_path, f"{place}, {pointer}", cause, remedy, FATAL, "reference")
        self.faults.append(
            fault if self.strict else replace(fault, cause=f"{cause}; left out", severity=WARNING)
        )

    def _duplicate(self, record: JsonRecord, key: str, value: str) -> None:
        cause = f"duplicate {key} {brief(value)}"
        self.faults.append(record.fault_at(f"/{key}", cause, "Give each its own id.", code="duplicate"))
