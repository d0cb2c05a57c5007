import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pab.errors import InputError
from pab.io.documents import load_yaml, read_document

SCHEMA = {
    "type": "object",
    "additionalProperties": False,
    "required": ["name"],
    "properties": {
        "name": {"type": "string", "pattern": "^[^ ]+$"},
        "size": {"type": "integer", "minimum": 1},
        "share": {"type": "number"},
        "open": {"type": ["boolean", "null"]},
        "tier": {"enum": ["T0", "T1"]},
        "slug": {"type": "string", "pattern": "^[a-z]+$"},
        "parts": {"type": "array", "items": {"anyOf": [{"$ref": "#/$defs/Part"}, {"type": "null"}]}},
        "labels": {"type": "object", "additionalProperties": {"type": "string"}},
    },
    "$defs": {
        "Part": {"type": "object", "additionalProperties": False, "properties": {"id": {"type": "string"}}}
    },
}


@pytest.fixture
def load(tmp_path):
    def run(content, schema=None):
        path = tmp_path / "file.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_yaml(path, schema)

    return run


def faults_of(load, content, schema=None):
    with pytest.raises(InputError) as caught:
        load(content, schema)
    return caught.value.faults


@pytest.mark.parametrize(
    "text", ["no", "on", "2510.09020", "2026-01-05", "1.10", "007", "1:30", "true", "12"]
)
def test_text_stays_as_typed_where_the_schema_wants_text(load, text):
    data = load(f"name: {text}\nparts:\n- id: {text}\nlabels:\n  {text}: {text}", SCHEMA)
    assert data == {"name": text, "parts": [{"id": text}], "labels": {text: text}}


def test_the_schema_gives_booleans_and_numbers(load):
    data = load("name: a\nopen: No\nsize: '12'\nshare: 2510.09020", SCHEMA)
    assert data == {"name": "a", "open": False, "size": 12, "share": 2510.0902}


def test_without_a_schema_only_unmistakable_values_get_a_type(load):
    typed = load("[true, null, 12, 0.10, 1e3, -3]")
    assert typed == [True, None, 12, 0.1, 1000.0, -3]
    texts = ["no", "2510.09020", "2026-01-05", "007", "0x1f", "1_000", ".inf", "1e999", "9" * 5000]
    assert load(f"[{', '.join(texts)}]") == texts
    assert load("{1: '2', null: 'null'}") == {"1": "2", "null": "null"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.filterwarnings("ignore:.*Windows-1252:UnicodeWarning")
def test_encodings_and_line_ends(load, encoding, newline):
    text = "---\nname: Köpf\nnote: |\n  a\n  b\n---\n".replace("\n", newline)
    assert load(text.encode(encoding)) == {"name": "Köpf", "note": "a\nb\n"}


def test_damaged_utf8_is_refused_and_not_guessed_at(load):
    (fault,) = faults_of(load, "name: Köpf".encode() + b"\xff")
    assert "utf-8" in str(fault).lower()


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("documents") / "file.yaml"


@given(value=json_values, indent=st.sampled_from([None, 2, "\t"]), escaped=st.booleans())
def test_json_is_read_as_json_reads_it(scratch, value, indent, escaped):
    scratch.write_text(json.dumps([value, "\x7f\x85\u2028 😀"], indent=indent, ensure_ascii=escaped), "utf-8")
    assert load_yaml(scratch) == [value, "\x7f\x85\u2028 😀"]


@given(
    st.lists(st.sampled_from([*"[]{}:,-?&*!|>'\"#%\\\n\t a1", "name", "parts", ": ", "\n- ", "\x00", "---"]))
)
def test_rubbish_gives_faults_and_never_another_exception(scratch, pieces):
    scratch.write_text("".join(pieces))
    document = read_document(scratch, SCHEMA)
    assert document.faults or "name" in document.data


BOMB = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))
DEEP_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 60))


@pytest.mark.parametrize(
    ("content", "place", "cause"),
    [
        ("a: 1\nb: 2\n'a': 3", "line 3", "duplicate key 'a', first given on line 1"),
        ('{"a": 1,\n"a": 2}', "line 2", "duplicate key 'a'"),
        ("a: 1\nb: !!python/object/apply:print [x]", "line 2", "tag '!!python/object/apply:print'"),
        ("a: !include b.yaml", "line 1", "tag '!include'"),
        ("a: &a {x: 1}\nb:\n  <<: *a", "line 3", "merge key"),
        ("a: &a [*a]", "line 1", "names no finished value"),
        (BOMB, "line 6", "aliases expand"),
        (DEEP_ALIASES, "line 40", "nested more than 40"),
        ("[" * 500_000, "line 1", "nested more than 40"),
        ("a: 1\n---\nb: 2", "line 3", "second YAML document"),
        ("a:\n\tb: 1", "line 2", "a tab"),
        ("a: 1\nb: Title: subtitle", "line 2", "not valid YAML"),
        ("a: 1\nb: \x07", "line 2", "U+0007"),
        ("a: ü 😀\nb: ü 😀 #12", "line 2", "'#12' may be part of the text"),
        ("```yaml\na: 1\n```", "line 1", "code fence"),
        ("a:\xa01\nb: 2", "line 1", "no-break space"),
        ("a: 1\n<<<<<<< HEAD\nb: 2", "line 2", "merge conflict"),
        ("[a]: 1", "line 1", "a key must be text"),
        ('["\\ud83d"]', "line 1", "half a character"),
        ("a: " + "x" * 2_000_000, "", "larger than the limit"),
    ],
    ids=lambda value: value[:24],
)
def test_refused(load, content, place, cause):
    (fault,) = faults_of(load, content)
    assert fault.place == place
    assert cause in fault.cause


def test_an_alias_gives_an_independent_copy(load):
    data = load("a: &shared [1]\nb: *shared")
    assert data == {"a": [1], "b": [1]}
    assert data["a"] is not data["b"]


def test_every_fault_comes_at_once_in_line_order(load):
    text = "nmae: a\nsize: 0\ntier: T9\nparts:\n- id: a\n- idd: b\nopen: maybe\nopen: no\nslug: |\n  a\n"
    assert [(fault.place, fault.remedy) for fault in faults_of(load, text, SCHEMA)] == [
        ("line 1, nmae", "Did you mean 'name'?"),
        ("line 2, size", "It must be at least 1."),
        ("line 3, tier", "Use one of: T0, T1."),
        ("line 6, parts[1].idd", "Did you mean 'id'?"),
        ("line 7, open", "Write true or false."),
        ("line 8", "Keep one of the two."),
        ("line 9, slug", "It must match ^[a-z]+$."),
    ]


def test_an_empty_or_missing_file(load, tmp_path):
    assert load("# nothing\n") is None
    assert faults_of(load, "# nothing\n", SCHEMA)[0].cause == "the file holds no data"
    for path in (tmp_path / "absent.yaml", tmp_path):
        with pytest.raises(InputError, match="cannot be read"):
            load_yaml(path)
