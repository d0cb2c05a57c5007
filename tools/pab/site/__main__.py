"""python -m pab.site [--out site], in a checkout."""

import argparse
import sys
from pathlib import Path

from pab.console import print_error, print_text
from pab.errors import PabError
from pab.exiting import as_command
from pab.site.build import build_site


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pab.site", description="Build the documentation site.")
    parser.add_argument("--out", type=Path, default=Path("site"), metavar="DIR", help="default: site")
    out = parser.parse_args().out
    try:
        build_site(Path.cwd(), out)
    except PabError as error:
        print_error(error)
        sys.exit(error.exit_status)
    print_text(f"Built the site. Open {out / 'index.html'}")


if __name__ == "__main__":
    with as_command():
        main()
