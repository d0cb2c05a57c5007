"""Bytes become the right text, or a warning or an error names the encoding."""

import pytest

from pab.errors import InputError
from pab.io import decode_text, read_json_records


@pytest.mark.parametrize(
    ("text", "encoding", "name"),
    [
        ("name: Café\n", "cp1252", "Windows-1252"),
        ('{"text": "Il treno è già partito, costa 20 €"}', "cp1252", "Windows-1252"),
        ('{"text": "Send the résumé to Søren Müller – ATÉ AMANHÃ"}', "cp1252", "Windows-1252"),
        ('{"text": "Proszę wysłać listę gości do Łukasza"}', "cp1250", "Windows-1250"),
        ('{"text": "Pošlete prosím seznam hostů řediteli"}', "cp1250", "Windows-1250"),
        ('{"text": "Отправьте список гостей"}', "cp1251", "Windows-1251"),
    ],
)
@pytest.mark.parametrize("lead", ["", '"plain words", ' * 50_000], ids=["short", "late"])
def test_a_guessed_encoding_is_right_and_named(text, encoding, name, lead):
    with pytest.warns(UnicodeWarning, match=f"a.json: .* guessed: {name}"):
        assert decode_text((lead + text).encode(encoding), "a.json") == lead + text


@pytest.mark.parametrize("character", "éж—😀")
@pytest.mark.parametrize("before", ["", "ü"])
def test_a_cut_character_costs_its_line_and_is_never_guessed_at(tmp_path, recwarn, character, before):
    if character == "ж":
        before += "ж"
    cut = f'{{"a": "{before}caf{character}'.encode()[:-1]
    for line in (cut, cut + b'"}'):
        (tmp_path / "a.jsonl").write_bytes(b'{"a": 1}\n' + line + '\n{"a": "ë"}\n'.encode())
        first, second, third = read_json_records(tmp_path / "a.jsonl")
        assert (first.value, third.value) == ({"a": 1}, {"a": "ë"})
        assert (second.fault.place, second.fault.cause) == ("line 2", "the text is not valid utf-8")
    assert not recwarn


def test_what_is_no_text_is_refused():
    with pytest.raises(InputError, match="not valid utf-8"):
        decode_text(b"\x89PNG\r\n\x1a\n\0\0\xff", "a.png")
