"""What the package asks to have installed, and what must hold before the site is published."""

import re
import tomllib

import pytest
import yaml
from packaging.requirements import Requirement

from pypet.bundle import platforms, site
from pypet.bundle.paths import PACKAGE
from pypet.cli import main
from pypet.content.brains import BRAINS

ROOT = PACKAGE.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def workflow(name):
    return yaml.safe_load((ROOT / ".github" / "workflows" / name).read_text(encoding="utf-8"))


def test_every_dependency_is_a_range_that_holds_the_tested_version():
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8")
    tested = dict(re.findall(r"^([\w.-]+)==([\w.]+)", lines, re.MULTILINE))
    for group in (PROJECT["dependencies"], *PROJECT["optional-dependencies"].values()):
        for wanted in map(Requirement, group):
            assert "==" not in str(wanted.specifier), f"pin {wanted} in constraints.txt instead"
            if wanted.name != "pip":
                assert wanted.name in tested, f"constraints.txt has no version of {wanted.name}"
                assert tested[wanted.name] in wanted.specifier


def test_the_wheel_check_fails_for_a_package_with_no_wheel(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    monkeypatch.setattr(platforms, "PYTHONS", ["3.15"])
    monkeypatch.setattr(platforms, "PLATFORMS", {"Windows": ["win_amd64"]})
    assert platforms.main() == 1
    assert "Windows, Python 3.15: could not find every wheel" in capsys.readouterr().out


def test_the_site_is_deployed_only_after_the_checks_and_with_every_brain():
    jobs = workflow("pages.yml")["jobs"]
    assert (jobs["deploy"]["needs"], jobs["build"]["needs"]) == ("build", "checks")
    assert jobs["checks"]["uses"] == "./.github/workflows/ci.yml"
    assert {"run": ".ci/run"} in workflow("ci.yml")["jobs"]["test"]["steps"]
    assert "python3 build.py --brains all" in [step.get("run") for step in jobs["build"]["steps"]]


@pytest.mark.parametrize(
    ("flags", "kinds"),
    [
        ([], []),
        (["--brains", "all"], list(BRAINS)),
        (["--brains=pocket, full"], ["pocket", "full"]),
    ],
)
def test_the_build_is_told_which_brains_to_ship(flags, kinds, monkeypatch):
    told = []
    monkeypatch.setattr(site, "build_site", lambda _out, _report, kinds: told.append(kinds))
    assert (main(["build", *flags]), told) == (0, [kinds])


def test_an_unknown_brain_is_refused_with_the_choices(capsys):
    with pytest.raises(SystemExit):
        main(["build", "--brains", "huge"])
    assert ",".join(BRAINS) in capsys.readouterr().err
