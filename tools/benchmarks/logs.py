"""Reading a log must take time and memory in proportion to its size, and a bomb must be refused quickly.

python tools/benchmarks/logs.py [--megabytes 200]
"""

import argparse
import gzip
import json
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any

SIZE_STEP = 8
MAX_GROWTH = 1.6
"""Of the cost per megabyte, from a log to one SIZE_STEP times its size. Quadratic work would give 8."""
MAX_BOMB_SECONDS = 5
BOMB_MEGABYTES = 1000

# In a process of its own, so that the peak is this log's alone.
MEASURE = """
import json, re, sys, time
from pab.errors import InputError
from pab.importers import read_logs
from pab.importers.core.format import log_formats

def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1000

log_formats()
before, start, calls, refused = peak(), time.process_time(), 0, False
try:
    calls = sum(len(conversation.calls) for conversation in read_logs(sys.argv[1]))
except InputError as error:
    refused = "limit" in str(error)
print(json.dumps([time.process_time() - start, peak() - before, calls, refused]))
"""


def page(n: int) -> str:
    return " ".join(f"Row {n}-{row} of the catalogue lists leeks." for row in range(25))


def turn(n: int) -> list[dict[str, Any]]:
    function = {"name": "fetch_page", "arguments": json.dumps({"url": f"https://garden.example/{n}"})}
    return [
        {"role": "user", "content": f"Read page {n}."},
        {"role": "assistant", "tool_calls": [{"id": "reused", "type": "function", "function": function}]},
        {"role": "tool", "tool_call_id": "reused", "content": page(n)},
    ]


def model_span(n: int, trace: int) -> dict[str, Any]:
    """With a window of history, so that spans repeat each other."""
    history = [message for earlier in range(max(n - 3, 0), n) for message in turn(earlier)]
    content = {"gen_ai.input.messages": [*history, turn(n)[0]], "gen_ai.output.messages": [turn(n)[1]]}
    attributes = [{"key": key, "value": {"stringValue": json.dumps(value)}} for key, value in content.items()]
    span = {
        "traceId": trace,
        "spanId": n,
        "name": "chat",
        "startTimeUnixNano": n + 1,
        "attributes": attributes,
    }
    return {"resourceSpans": [{"scopeSpans": [{"spans": [span]}]}]}


def sample(n: int) -> dict[str, Any]:
    return {"id": n, "epoch": 1, "messages": turn(n)}


def transcript_lines(n: int) -> str:
    """Claude Code's, with the reminder that follows each file."""
    call = {"type": "tool_use", "id": f"c{n}", "name": "Read", "input": {"file_path": f"{n}.txt"}}
    output = f"1→{page(n)}\n\n<system-reminder>Mind the tests.</system-reminder>"
    result = {"type": "tool_result", "tool_use_id": f"c{n}", "content": output}
    return "\n".join(
        json.dumps({"type": role, "uuid": f"{role}{n}", "message": {"role": role, "content": [block]}})
        for role, block in (("assistant", call), ("user", result))
    )


def observation(n: int) -> dict[str, Any]:
    """Langfuse's row of a model call, with a window of history."""
    history = [message for earlier in range(max(n - 1, 0), n) for message in turn(earlier)]
    content = {"input": json.dumps([*history, turn(n)[0]]), "output": json.dumps(turn(n)[1])}
    return {"id": f"o{n}", "traceId": "t", "type": "GENERATION", "startTime": n + 1, **content}


def csv_row(n: int) -> str:
    return ",".join('"' + str(cell).replace('"', '""') + '"' for cell in observation(n).values())


def code_step(n: int) -> dict[str, Any]:
    code = f"page_{n} = fetch_page('https://garden.example/{n}')\nprint(page_{n})"
    call = {"function": {"name": "python_interpreter", "arguments": code}}
    return {"tool_calls": [call], "model_output": code, "observations": page(n)}


# Each layout: what opens the file, the text of one more call, what parts two of them, what closes the file.
LAYOUTS: dict[str, tuple[str, Callable[[int], str], str, str]] = {
    "chat, a conversation a line": ("", lambda n: json.dumps({"messages": turn(n)}), "\n", "\n"),
    "chat, one conversation": ("[", lambda n: json.dumps(turn(n))[1:-1], ",", "]"),
    "chat, indented": ("[", lambda n: json.dumps(turn(n), indent=1)[1:-1], ",", "]"),
    "spans, one trace": ("", lambda n: json.dumps(model_span(n, 1)), "\n", "\n"),
    "Claude Code, one session": ("", transcript_lines, "\n", "\n"),
    "Langfuse CSV, one trace": (",".join(observation(0)) + "\n", csv_row, "\n", "\n"),
    "smolagents, one run": ("[", lambda n: json.dumps(code_step(n)), ",", "]"),
    "Inspect, many samples": (
        '{"version": 2, "eval": {}, "samples": [',
        lambda n: json.dumps(sample(n)),
        ",",
        "]}",
    ),
}


def write_log(path: Path, layout: str, megabytes: float) -> int:
    opening, item, separator, closing = LAYOUTS[layout]
    with path.open("w", encoding="utf-8") as file:
        size = file.write(opening)
        for n in count():
            size += file.write((separator if n else "") + item(n))
            if size >= megabytes * 1e6:
                break
        file.write(closing)
    return n + 1


def measure(path: Path) -> Any:
    return json.loads(subprocess.check_output([sys.executable, "-c", MEASURE, str(path)]))


def bombs(folder: Path) -> Iterator[Path]:
    megabyte = b" " * 1_000_000
    (folder / "bomb.json.gz").write_bytes(gzip.compress(megabyte) * BOMB_MEGABYTES)
    yield folder / "bomb.json.gz"
    with zipfile.ZipFile(folder / "bomb.eval", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("header.json", "{}")
        with archive.open("samples/1_epoch_1.json", "w") as member:
            member.writelines([megabyte] * BOMB_MEGABYTES)
    yield folder / "bomb.eval"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=float, default=200)
    large = parser.parse_args().megabytes
    met = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "log")
        for layout in LAYOUTS:
            costs = []
            for megabytes in (large / SIZE_STEP, large):
                written = write_log(path, layout, megabytes)
                seconds, memory, calls, _ = measure(path)
                met.append(calls == written)
                costs.append((seconds / megabytes, memory / megabytes))
                print(
                    f"{layout}, {megabytes:g} MB: {calls}/{written} calls, {seconds:.1f} s, {memory:.0f} MB"
                )
            time_growth, memory_growth = (late / max(early, 1e-9) for early, late in zip(*costs, strict=True))
            met.append(max(time_growth, memory_growth) <= MAX_GROWTH)
            print(
                f"  per MB: time x{time_growth:.2f}, memory x{memory_growth:.2f} (<= {MAX_GROWTH})",
                flush=True,
            )
        for bomb in bombs(Path(folder)):
            seconds, memory, _, refused = measure(bomb)
            met.append(refused and seconds <= MAX_BOMB_SECONDS)
            outcome = "refused" if refused else "NOT refused"
            print(
                f"{bomb.name}, {BOMB_MEGABYTES} MB unpacked: {outcome} in {seconds:.2f} s and {memory:.0f} MB"
            )
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
