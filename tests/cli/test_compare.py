import pytest
from click.testing import CliRunner

from ygodoc._cli import main


def run(*arguments):
    return CliRunner().invoke(main, ["compare", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize(("mode", "count"), [(["-n", "2"], 2), (["--load"], 1)])
def test_agreement_on_a_stock_card(core_library, tmp_path, mode, count):
    result = run("Stray Comet", "--core", core_library, "-o", tmp_path, *mode)
    assert result.stdout.startswith(f"{count} of {count} agree (100.00%)")
    assert (result.exit_code, list(tmp_path.iterdir())) == (0, [])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Stray Comit"], "Did you mean `Stray Comet`?"),
        (["-o", __file__], "this is a file"),
        (["-n", "1"], "cannot be loaded as a library"),
    ],
)
def test_wrong_use(arguments, message):
    result = run("--core", __file__, *arguments)
    assert result.exit_code == 2
    assert message in result.output
