"""Plain data as small, checksummed blobs, with whatever two snapshots have in common stored once."""

import json
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from typing import Any

SMALL = 300  # characters of JSON: anything shorter stays inside whatever holds it
LARGE = 1500  # anything longer is divided
LARGE_RUN = 8000  # likewise for a run, since hundreds of small parts would be slow to read
RUN = 16  # the most pieces that one thing is divided into
MOST_BYTES = 1 << 28
WHOLE, KEYS, ITEMS, RUNS = range(4)
Ref = int | list[Any]  # a part's key, or else a list that holds the value itself

# Rows are too short to compress well alone, so each is compressed as if it followed this text.
# It is part of format 3: changing one character makes every save unreadable.
PRIMER = (
    b'{"story":{"campaign":{"party":[{"sheet":"","played":true}],"difficulty":"fair","lethal":false,'
    b'"adventure":"","coming":"","detours":[]},"progress":{"scene":"","detour":"","entered":true,'
    b'"encounter":"","visited":[],"detours":0,"taken":[],"episodes":[],"flags":[],"clues":[],"clocks":{},'
    b'"outcome":null},"world":{"people":{"name":"","about":"","motive":"","attitude":0,"foe":true,'
    b'"standing":"captured","met":true,"memories":["Lost to "],"losses":1},"threads":{},"history":[]},'
    b'"this scene":{},"this adventure":{},"this campaign":{},"fight":{"order":[],"queue":[],"round":0,'
    b'"turns":0,"winner":-1,"notes":{},"combatants":[{"slots":1,"more_stances":0,"rank":4,"out":"",'
    b'"beaten":false,"turns_down":0,"notes":{},"used":[],"maintaining":false,"owes_standard":false,'
    b'"owes_move":false,"travelled":0.0,"waiting":false,"pressure":0,"pressed_by":0,"faltered":false,'
    b'"death_checks":0,"death_failures":0,"quarry":-1,"assailant":-1,"stance":null,"spot":[-15.0,0.0,0.0],'
    b'"repute":{"facts":0,"traits":[]},"seat":{"surged_in":-1,"strained_in":-1,"faced_lethal":false,'
    b'"used_lethal":false},"purse":{"points":0,"reserve":0,"earmarked":0,"earmarked_for":[],"owed":0,'
    b'"spent":0},"conditions":[{"kind":"Bruised","count":1,"progress":0,"origin":"attack","subjects":'
    b'["contact","physical","energy"],"source":0,"duration":1,"lethal":false,"forbidden":-1,'
    b'"extra_scenes":0,"shortened":false,"power":"","against":-1,"locked":false,"final":false,'
    b'"forced":false,"surcharge":0,"incurable":0}],"marks":[{"source":0,"until":0,"first":0,"second":0,'
    b'"numbers":null,"text":"","rounds":0,"duration":-1,"upkeep":4,"traits":null,"size":0.0,"follows":-1,'
    b'"ignored_by":0,"rule":"stance.","ranks":1,"details":[],"form":null,"spot":null,"toward":null}]}],'
    b'"zones":[]}},"streams":{"dice":[],"oracle":[],"ai":[]}}'
    b'{"kind":"scene","what":"","text":""},{"kind":"prose","text":"The "},{"kind":"picked","what":"'
    b' against DC "},{"kind":"earns","actor":" Hero Points"},{"kind":"round","amount":1},{"kind":"down",'
    b'["turn","attack 0 @1 ",true,{}],["bonus","pass 0",false,{}],["d20","1",false,{}],'
    b'["reroll","pass 0",false,{}],["npc turn","maneuver.",false,{}],["wear","Bruised 2",false,{}],'
    b'{"adventure":"","scene":"","scenes":1,"answered":1,"asked":{"approach":1,"story":1,"downtime":1,'
    b'{"what":"Take the stance","why":"% to leave them Dazed or worse","score":1.1,"terms":{"harm":0.1,'
    b'"character":0.1,"safety":0.1,"whim":0.0},"others":[{"what":"Move to "}],"kind":"choice",'
    b'"question":"turn","actor":"","feet":1},{"kind":"attack","actor":"","target":"","what":""},'
    b'{"kind":"gains","actor":"","what":"Tagged","amount":1},{"kind":"loses","actor":"'
    b'{"kind":"turn","actor":""},{"kind":"roll","actor":"","purpose":"accuracy","purpose":"resistance",'
    b'"purpose":"tenacity","die":1,"bonus":10,"heroic":0,"total":1,"dc":2,"best":4,"degrees":-1,'
    b'"skews":["lower rank"],"target":"","lethal":false},'
)
_dumps = json.JSONEncoder(separators=(",", ":")).encode


def _checksum(label: object, text: bytes) -> bytes:
    return zlib.crc32(text, zlib.crc32(str(label).encode())).to_bytes(4)


def seal(label: object, value: object) -> bytes:
    """The label is whatever else its row says, which the checksum then covers too."""
    text = _dumps(value).encode()
    packer = zlib.compressobj(wbits=-15, zdict=PRIMER)
    return _checksum(label, text) + packer.compress(text) + packer.flush()


def unseal(label: object, blob: object) -> Any:
    """Raises ValueError for anything but what `seal` made."""
    if isinstance(blob, bytes):
        with suppress(zlib.error):
            text = zlib.decompressobj(-15, PRIMER).decompress(blob[4:], MOST_BYTES)
            if _checksum(label, text) == blob[:4]:
                return json.loads(text)
    raise ValueError("a checksum does not match")


def fetch(database: sqlite3.Connection, table: str, key: int | str) -> Any:
    row = database.execute(f"SELECT body FROM {table} WHERE key = ?", [key]).fetchone()
    return unseal(key, row and row[0])


def holds(database: sqlite3.Connection, table: str, key: int | str) -> bool:
    """A damaged row does not count, and so is mended rather than relied on."""
    try:
        fetch(database, table, key)
    except ValueError:
        return False
    return True


class Parts:
    """Each belongs to the first step that needed it, and is deleted with that step."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        self._latest: dict[str, tuple[Any, Ref]] = {}

    def put_sections(self, sections: dict[str, Any], step: int) -> Ref:
        """For one step after another. Seeing that a section is as it was is far quicker than hashing it."""
        for name, value in sections.items():
            if name not in self._latest or self._latest[name][0] != value:
                self._latest[name] = value, self.put(value, step)
        body = [KEYS, {name: self._latest[name][1] for name in sections}]
        return self._store(f"sections {_dumps(body)}", step, lambda: body)

    def put(self, value: Any, step: int, large: int = LARGE) -> Ref:
        text = _dumps(value)
        if len(text) < SMALL:
            return [value]
        return self._store(
            text, step, lambda: self._divided(value, step) if len(text) > large else [WHOLE, value]
        )

    def _store(self, text: str, step: int, body: Callable[[], list[Any]]) -> int:
        key = int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)
        if not holds(self.database, "parts", key):
            self.database.execute(
                "INSERT INTO parts VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE SET body = excluded.body",
                [key, step, seal(key, body())],
            )
        return key

    def _divided(self, value: Any, step: int) -> list[Any]:
        if not isinstance(value, dict | list):
            return [WHOLE, value]
        if len(value) > RUN:
            # Long things grow at the end, so the earlier runs stay as they were.
            items = list(value.items() if isinstance(value, dict) else value)
            size = RUN
            while size * RUN < len(items):
                size *= RUN
            runs = [type(value)(items[at : at + size]) for at in range(0, len(items), size)]
            return [RUNS, [self.put(run, step, LARGE_RUN) for run in runs]]
        if isinstance(value, dict):
            return [KEYS, {key: self.put(each, step) for key, each in value.items()}]
        return [ITEMS, [self.put(each, step) for each in value]]

    def get(self, ref: Ref) -> Any:
        if isinstance(ref, list):
            return ref[0]
        kind, body = fetch(self.database, "parts", ref)
        if kind == WHOLE:
            return body
        if kind == KEYS:
            return {key: self.get(each) for key, each in body.items()}
        pieces = [self.get(each) for each in body]
        if kind == ITEMS:
            return pieces
        if isinstance(pieces[0], dict):
            return {key: each for run in pieces for key, each in run.items()}
        return [each for run in pieces for each in run]
