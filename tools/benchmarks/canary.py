"""`pab canary scan` needs no more memory for a large file than for a small one."""

import gzip
import subprocess
import sys
import tempfile
from pathlib import Path

SMALL_MIB, LARGE_MIB, MAX_MEMORY_RATIO = 32, 512, 1.25
ROWS = [f"{number:07} {'ordinary text ' * 72}".ljust(1023) for number in range(1024)]  # One MiB.
SCAN = """
import re, sys, pathlib
from pab.release.scan import scan_paths
assert scan_paths(sys.argv[1:]).found
print(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
"""
LAST_ROW = "PAB-CANARY-benchmark"


def write_gzip(path: Path, mebibytes: int) -> None:
    path.write_bytes(gzip.compress(" ".join(ROWS).encode()) * mebibytes + gzip.compress(LAST_ROW.encode()))


def write_parquet(path: Path, mebibytes: int) -> None:
    import pyarrow
    import pyarrow.parquet

    rows = pyarrow.table({"text": ROWS * 8})
    with pyarrow.parquet.ParquetWriter(path, rows.schema, use_dictionary=False) as writer:
        for _ in range(mebibytes // 8):
            writer.write_table(rows)
        writer.write_table(pyarrow.table({"text": [LAST_ROW]}))


def main() -> int:
    ratios = []
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "data")
        for kind, write in {"gzip": write_gzip, "Parquet": write_parquet}.items():
            peaks = []
            for size in (SMALL_MIB, LARGE_MIB):
                write(file, size)
                peaks.append(int(subprocess.check_output([sys.executable, "-c", SCAN, file])))
            ratios.append(peaks[1] / peaks[0])
            print(
                f"{kind}: {LARGE_MIB // SMALL_MIB} times the text takes {ratios[-1]:.2f} times the memory "
                f"({peaks[1] // 1024} MiB; target: at most {MAX_MEMORY_RATIO})"
            )
    return int(max(ratios) > MAX_MEMORY_RATIO)


if __name__ == "__main__":
    sys.exit(main())
