import pytest

from ygodoc._faults import UsageError
from ygodoc._runner.files.collect import collect

PAGE = """\
# Title

```{duel} A title
:core-skip: why

>>> 1
1
```

::::{note}
```{duel}
---
title: Second
---
>>> 2
2
```
::::

````markdown
```{duel}
>>> 3
3
```
````
"""
DEFINITION = """\
format: 1
functions:
  - name: Card.GetAttack
    summary: Mentions `Card.NoSuchThing`.
    examples:
      - title: One.
        duel: |
          >>> f()
      - title: Two.
        duel: |
          >>> 2
          2
"""


def test_markdown_blocks_also_inside_directives_but_not_inside_code(tmp_path):
    (tmp_path / "page.md").write_text(PAGE, encoding="utf-8")
    first, second = collect([tmp_path]).examples
    assert (first.line, first.title, first.core_skip) == (6, "A title", "why")
    assert (second.title, second.setup, second.statements[0].line) == ("Second", "", 15)


def test_a_faulty_example_of_a_definition_does_not_hide_the_next(tmp_path):
    (tmp_path / "card.yaml").write_text(DEFINITION, encoding="utf-8")
    found = collect([tmp_path])
    assert [fault.line for fault in found.faults] == [8]
    assert [(each.line, each.must_call) for each in found.examples] == [(11, "Card.GetAttack")]


def test_folders_skip_hidden_ones_and_list_a_file_once(tmp_path):
    for name in ("a b/é.duel", ".git/x.duel", "a b/cards.yaml"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(">>> 1\n1", encoding="utf-8")
    found = collect([tmp_path, tmp_path / "a b/é.duel"])
    assert [each.path.name for each in found.examples] == ["é.duel"]
    assert [path.name for path in found.card_files] == ["cards.yaml"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_encodings(tmp_path, encoding):
    (tmp_path / "a.duel").write_bytes("-- 注释\r\n>>> 1\r\n1".encode(encoding))
    [example] = collect([tmp_path]).examples
    assert example.statements[0].expected == ("1",)


def test_wrong_paths(tmp_path):
    (tmp_path / "c1.lua").touch()
    (tmp_path / "a.duel").write_bytes(b"\0\1")
    with pytest.raises(UsageError, match="no such file"):
        collect([tmp_path / "missing"])
    with pytest.raises(UsageError, match=r"examples are in \.duel"):
        collect([tmp_path / "c1.lua"])
    assert "not a text file" in collect([tmp_path]).faults[0].message
