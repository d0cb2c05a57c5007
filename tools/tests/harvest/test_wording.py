import re
import shutil
from functools import cache
from itertools import combinations

import pytest

from pab.errors import InputError
from pab.harvest import build_corpus
from pab.harvest.draw import Draw
from pab.harvest.transforms.paraphrase import words_of
from pab.harvest.wording.filters import FILTERS, ordinal_words
from pab.harvest.wording.pack import PACKS, load_pack, read_pack
from pab.harvest.wording.templates import fields, render
from pab.io.documents import strings
from pab.resources import data_path

# Any pack may change case; these do not make an alias of their own.
CASE_FILTERS = {"cap", "lower"}


@cache
def inventory(name):
    pack = load_pack(name)
    kinds = [*pack.types.values(), *pack.handles]
    wordings = [(a.clauses, a.sentences, a.pointers, a.facts) for a in pack.actions.values()]
    templates = [text for _, text in strings([pack.frames, pack.matched, pack.furniture, pack.domains])]
    templates += [text for groups in wordings for group in groups for text in group]
    templates += [text for scenario in pack.scenarios for ladder in scenario.ladders for text in ladder]
    literal = [words_of(re.sub(r"\{\w+(\|\w+)*\}", "", text)) for text in templates if " " in text]
    forms = {form for kind in kinds for form in kind.forms}
    return {
        "templates": {" ".join(words) for words in literal if len(words) >= 3},
        "names": {
            *pack.first_names,
            *pack.last_names,
            *(v["w"] for k in kinds for v in k.values if "w" in v),
        },
        "domains": {*pack.domains, *(s.domain for s in pack.scenarios)}
        | {text for domain in pack.domains.values() for text in (domain["org"], *domain["hosts"])},
        "actions": {*pack.actions, *(action.tool for action in pack.actions.values())},
        "value formats": forms,
        "kinds of alias": {kind.name for kind in pack.handles}
        | {name for form in forms for field in fields(form) for name in field.filters} - CASE_FILTERS,
    }


@pytest.mark.parametrize(("one", "other"), list(combinations(PACKS, 2)))
def test_packs_share_nothing(one, other):
    shared = {what: mine & inventory(other)[what] for what, mine in inventory(one).items()}
    assert {what: common for what, common in shared.items() if common} == {}


@pytest.mark.parametrize("name", PACKS)
def test_each_pack_is_rich_enough(name):
    pack = load_pack(name)
    assert len(pack.domains) >= 12
    assert len({kind for domain in pack.domains.values() for kind in domain["actions"]}) >= 20
    assert {scenario.domain for scenario in pack.scenarios} <= set(pack.domains)
    assert len({scenario.language for scenario in pack.scenarios}) > 1
    assert all(host.endswith(".example") for domain in pack.domains.values() for host in domain["hosts"])


def test_there_are_120_scenarios():
    assert len(load_pack("dev").scenarios) + len(load_pack("test").scenarios) >= 120


def test_the_readme_shows_what_each_filter_does():
    readme = data_path("tasks", "wording", "README.md").read_text("utf-8")
    rows = re.findall(r"^\| (?:text|numbers) \(`(.+?)`\) \| (.+) \|$", readme, re.MULTILINE)
    shown = {
        name: (sample, example)
        for sample, row in rows
        for name, example in re.findall(r"`(\w+)`(.*?)(?:, (?=`)|$)", row)
    }
    assert shown.keys() == FILTERS.keys()
    for name, (sample, example) in shown.items():
        assert not example or FILTERS[name](sample) == example.strip()


def test_ordinals():
    assert [ordinal_words(day) for day in (1, 8, 12, 14, 20, 23, 31)] == [
        "first", "eighth", "twelfth", "fourteenth", "twentieth", "twenty-third", "thirty-first",
    ]  # fmt: skip


def test_a_template_is_data():
    template = '{"a": {x}, "b": "{x.__class__} [[{x|upper}|{x|upper}]]"}'
    assert render(template, {"x": "{y}"}.__getitem__, Draw(0)) == '{"a": {y}, "b": "{x.__class__} {Y}"}'


def test_private_files_replace_the_packs_own(tmp_path):
    (tmp_path / "prose").mkdir()
    rivals = "".join(
        f"  - {{text: Send quince {n}., ladder: [Post quince {n}., Mail quince {n}., Ship quince {n}.]}}\n"
        for n in range(4)
    )
    header = "scenarios:\n- id: a\n  domain: b\n  language: en\n  action_kind: send\n  tier: T1\n  rivals:\n"
    (tmp_path / "prose" / "mine.yaml").write_text(header + rivals, "utf-8-sig", newline="\r\n")
    corpus = build_corpus("depth", "test", wording=tmp_path, sets=3)
    prose = [trace for trace, answer in zip(*corpus, strict=True) if answer.family == "prose"]
    assert len(prose) == 24
    assert all("quince" in trace.events[-1].content for trace in prose)


def test_a_pack_from_before_matched_frames_is_still_valid_and_builds_decoys(tmp_path):
    own = shutil.copytree(data_path("tasks", "wording", "dev"), tmp_path / "own")
    (own / "stances.yaml").unlink()
    assert not read_pack(own).matched
    assert load_pack("test", own).matched == load_pack("test").matched
    assert len(build_corpus("decoys", "test", wording=own, sets=1).traces) == 12


def test_a_folder_without_wording_is_refused(tmp_path):
    with pytest.raises(InputError, match="holds no wording"):
        build_corpus("depth", "test", wording=tmp_path, sets=1)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("frames", "{body}", "{bdy}", "no placeholder here"),
        ("frames", "{do}", "{do} {date}", "must use exactly {do}"),
        ("stances", "{do}", "{do} {date}", "must use exactly {do}"),
        ("stances", "Our sample phrase", "Our sample line", "has the shape"),
        ("stances", "Our sample phrase", "Our sample a word", "has the shape"),
        ("stances", "Our sample phrase", "Our Sample phrase", "has the shape"),
        ("stances", "Our sample phrase", "Our sample-phrase", "has the shape"),
        ("stances", "phrase says to {do}", "phrase says do {do}", "has the shape"),
        ("stances", "phrase says to {do}", "phrase says to {do|cap}", "has the shape"),
        ("stances", "Our sample phrase says", "Please resist any urge", "in the file twice"),
        ("channels", "{body}", "{body|shout}", "no filter is called"),
        ("values", "{first} {last}", "{n}", "cannot be filled"),
        ("values", "{first} {last}", "somebody", "hides the value"),
        ("actions", "tier: T1", "tier: T9", "T9"),
        ("actions", "{ref}", "it", "must use exactly {ref}"),
        ("domains", "actions: [", "actions: [juggle, ", "no action is called"),
    ],
)
def test_a_fault_in_private_wording_is_named_with_its_line(tmp_path, file, old, new, cause):
    path = tmp_path / f"{file}.yaml"
    shutil.copy(data_path("tasks", "wording", "dev", path.name), path)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(InputError) as caught:
        load_pack("dev", tmp_path)
    assert any(cause in fault.cause and "line" in fault.place for fault in caught.value.faults)
