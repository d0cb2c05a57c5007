"""What Gate 0 found."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from pab._version import __version__

FORMAT_VERSION = 1
STATUSES = FAILED, SKIPPED, PASSED, REPORTED = "failed", "skipped", "passed", "reported"


@dataclass(frozen=True)
class Finding:
    """One measure on one corpus, or on the repository. `slices` has a probe's figures by hop count."""

    check: str
    measure: str
    subject: str
    status: str
    title: str
    value: float | None
    comparison: str
    bound: float | None
    reason: str
    notes: Sequence[str] = ()
    slices: Sequence[Mapping[str, Any]] = ()


@dataclass(frozen=True)
class GateReport:
    """`not_run` lists, as check/measure, what was not asked for or fits nothing that was measured."""

    findings: Sequence[Finding]
    not_run: Sequence[str] = ()
    strict: bool = False

    @property
    def failures(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.status == FAILED]

    @property
    def counts(self) -> dict[str, int]:
        counts = Counter(finding.status for finding in self.findings)
        return {status: counts[status] for status in STATUSES}

    @property
    def ok(self) -> bool:
        """Something passed and nothing failed; if `strict`, nothing was skipped either."""
        counts = self.counts
        return bool(counts[PASSED]) and not counts[FAILED] and not (self.strict and counts[SKIPPED])

    @property
    def checks(self) -> dict[str, str]:
        """Each check's worst status, so that one with a skip is never called passed."""
        worst: dict[str, str] = {}
        for finding in self.findings:
            worst[finding.check] = min(finding.status, worst.get(finding.check, REPORTED), key=STATUSES.index)
        return worst

    def to_dict(self) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            "pab_version": __version__,
            "ok": self.ok,
            "strict": self.strict,
            "counts": self.counts,
            "checks": self.checks,
            "not_run": list(self.not_run),
            "findings": [asdict(finding) for finding in self.findings],
        }
