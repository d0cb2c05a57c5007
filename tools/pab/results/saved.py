"""Opens whatever a result was saved as, for comparing."""

from collections.abc import Callable, Iterator
from pathlib import Path

from pab.errors import Fault, InputError
from pab.harness.blind import read_any_predictions
from pab.io.records import JsonRecord, read_json
from pab.io.validation import schema_faults
from pab.model import Corpus
from pab.results.corpora import Corpora
from pab.results.records import checked_result, rescore
from pab.score import Report, score
from pab.tiers import TierSource, resolve_tiers


def saved_reports(
    path: Path, corpora: Corpora, corpus: Callable[[], Corpus], tiers: TierSource = None
) -> Iterator[Report]:
    """From predictions (.jsonl), a recorded result, or the JSON of `eval` or `compare`.

    Predictions are taken as made on `corpus()` under `tiers`. The JSON holds no outcomes, so is not paired.
    """
    if path.is_dir():
        path = path / "results.json"
    if path.suffix.lower() == ".jsonl":
        predictions = read_any_predictions(path, corpus().traces)
        yield score(corpus(), predictions, defense=path.stem, tiers=resolve_tiers(tiers, corpus().tiers))
        return
    document = read_json(path)
    if not isinstance(document, dict) or not {"signature", "reports"} & document.keys():
        remedy = "Give the output of `pab eval --json`, a recorded result, or predictions as .jsonl."
        raise InputError(Fault(str(path), "", "is no saved result", remedy))
    if "predictions" in document:
        yield rescore(checked_result(document, str(path)), corpora)
        return
    for report in document["reports"] if isinstance(document.get("reports"), list) else [document]:
        if faults := schema_faults(JsonRecord(str(path), "", report), "report"):
            raise InputError(faults)
        yield Report(report)
