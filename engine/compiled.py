"""Uses the compiled modules only while they match the source beside them."""

import json
import os
import sys
import zlib
from importlib.machinery import EXTENSION_SUFFIXES, SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path

# One stamp per Python version, as there is one set of compiled modules per version.
STAMP = f"built{EXTENSION_SUFFIXES[0]}.json"
ROOT = Path(__file__).parent.parent


def fingerprint(source: Path) -> int:
    return zlib.crc32(source.read_bytes())


def choose_build() -> bool:
    """Returns whether this process runs compiled. It is all or nothing: compiled modules call each other."""
    if not os.environ.get("SOLO_INTERPRETED") and _build_is_current():
        return True
    sys.path_hooks.insert(0, _find_source_only)
    return False


def _build_is_current() -> bool:
    try:
        built: dict[str, int] = json.loads((ROOT / "engine" / STAMP).read_bytes())
        return all(fingerprint(ROOT / source) == expected for source, expected in built.items())
    except (OSError, ValueError):
        return False


def _find_source_only(folder: str) -> FileFinder:
    if not any(Path(folder).is_relative_to(ROOT / package) for package in ("engine", "ai")):
        raise ImportError(folder)
    return FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))
