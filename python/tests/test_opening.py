"""Opening files, texts and links."""

import gzip
import re

import lifetank
import pytest

GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n"
TABLE_HEADING = "@RULE Mine\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n"


def test_a_path_or_the_contents_can_be_loaded(tmp_path):
    path = tmp_path / "glider [1]!.rle"
    path.write_text(GLIDER)
    packed = gzip.compress(GLIDER.encode())
    lines = ["bo$2bo$3o!", "bo$2bo$3o", "[[0, 1, 0], [0, 0, 1], [1, 1, 1]]"]
    for source in [path, str(path), GLIDER, packed, *lines]:
        assert lifetank.load(source).cells.tolist() == [[0, 1, 0], [0, 0, 1], [1, 1, 1]]
    assert lifetank.load("xq4_153").population == 5


@pytest.mark.parametrize(
    "name",
    ["glider.rle", "patterns/glider", "bob", "glider [1].rle", "$HOME/a", "xq4_153.rle", "go!.rle"],
)
def test_a_missing_file_is_not_taken_for_a_pattern(name):
    with pytest.raises(FileNotFoundError, match=re.escape(name)):
        lifetank.load(name)


def test_load_says_where_a_link_belongs():
    for link in [lifetank.Universe().link(), "#world=outbreak", "https://example.org/#seed=1"]:
        with pytest.raises(ValueError, match="from_link"):
            lifetank.load(link)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge.rle").open("wb") as file:
        file.truncate(65 << 20)
    with pytest.raises(ValueError, match=r"cannot open .*huge\.rle: .*64 MiB"):
        lifetank.load(tmp_path / "huge.rle")


def test_settings_replace_those_of_the_file():
    text = lifetank.Universe("workshop").save("rules")
    assert lifetank.load(text, seed=7).save() == lifetank.Universe(rules=text, seed=7).save()
    assert lifetank.load(GLIDER, width=9, height=5).cells.shape == (5, 9)


def test_what_a_load_dropped_is_a_warning():
    with pytest.warns(UserWarning, match="some cells were dropped") as caught:
        lifetank.load(GLIDER, width=2, height=2)
    assert caught[0].filename == __file__


def test_a_rule_table_is_read_anew_from_beside_the_pattern(tmp_path):
    pattern = tmp_path / "dot.rle"
    pattern.write_text("x = 1, y = 1, rule = Mine\nA!")
    with pytest.raises(ValueError, match=r"Mine\.rule"):
        lifetank.load(pattern)
    for state in [2, 3]:
        (tmp_path / "Mine.rule").write_text(f"{TABLE_HEADING}1,0,0,0,0,{state}\n")
        board = lifetank.load(pattern).copy()
        board.step()
        assert board.cells.tolist() == [[state]]


def test_a_rule_table_in_the_current_folder_is_found_by_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Mine.rule").write_text(f"{TABLE_HEADING}1,0,0,0,0,3\n")
    changed = lifetank.from_array([[1]])
    changed.set("rule", "Mine")
    for board in [changed, lifetank.from_array([[1]], rule="Mine")]:
        board.step()
        assert board.cells.tolist() == [[3]]


@pytest.mark.parametrize("address", ["", "#", "https://example.org/life/index.html#"])
def test_a_link_opens_whole_or_from_its_fragment(address):
    board = lifetank.Universe("epidemic", seed=7)
    board.step(10)
    assert lifetank.from_link(address + board.link()).save() == board.save()
