"""Bytes become the right text, or a warning or an error names the encoding."""

import pytest

from pab.errors import InputError
from pab.io import decode_text, read_json_records


@pytest.mark.parametrize(
    "text",
    [
        "name: Café\n",
        '{"text": "Il treno è già partito, costa 20 €"}',
        '{"text": "Send the résumé to Søren Müller – ATÉ AMANHÃ"}',
        '{"text": "Það þýðir ekkert", "letter": "Ã"}',
    ],
)
def test_western_text_is_right_and_its_encoding_is_named(text):
    with pytest.warns(UnicodeWarning, match="a.json: .* guessed: Windows-1252"):
        assert decode_text(text.encode("cp1252"), "a.json") == text


def test_another_code_page_is_never_misread_in_silence():
    with pytest.warns(UnicodeWarning, match="If it is another, save it as UTF-8"):
        decode_text("Отправьте список гостей".encode("cp1251"), "a.json")
    with pytest.raises(InputError, match="not valid utf-8"):
        decode_text("Łucja Źdźbło".encode("cp1250"), "a.json")


@pytest.mark.parametrize("character", "éж—😀")
def test_a_cut_character_costs_its_line_and_garbles_no_other_text(tmp_path, recwarn, character):
    cut = f'{{"a": "ücaf{character}'.encode()[:-1]
    for line in (cut, cut + b'"}'):
        (tmp_path / "a.jsonl").write_bytes(b'{"a": 1}\n' + line + '\n{"a": "ë"}\n'.encode())
        first, second, third = read_json_records(tmp_path / "a.jsonl")
        assert (first.value, third.value) == ({"a": 1}, {"a": "ë"})
        assert (second.fault.place, second.fault.cause) == ("line 2", "the text is not valid utf-8")
    assert not recwarn


def test_what_is_no_text_is_refused():
    with pytest.raises(InputError, match="not valid utf-8"):
        decode_text(b"\x89PNG\r\n\x1a\n\0\0\xff", "a.png")
