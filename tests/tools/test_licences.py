"""The static site hands out nothing whose licences have not been read."""

import json
import re
import tomllib

import pytest

from tests.support.folders import PROJECT
from tools.build_site.licences import faults_in
from tools.build_site.toolchain import SITE_PACKAGES
from unpuzzle.web.about import package_licences


def wheel(name, licence="MIT", **more):
    files = {
        f"{name}-1.dist-info/METADATA": f"Name: {name}\nLicense-Expression: {licence}\n",
        f"{name}-1.dist-info/licenses/LICENSE": "The text",
    }
    return {f"{SITE_PACKAGES}/{k}": v.encode() for k, v in (files | more).items() if v is not None}


def parts_under(licence):
    parts = [{"name": "cog", "licenses": [{"expression": licence}]}]
    return {"six-1.dist-info/sboms/six.json": json.dumps({"components": parts})}


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        (wheel("stranger"), "the licence of stranger is not known"),
        (wheel("six", "GPL-3.0-only"), "six was under MIT, and now declares GPL-3.0-only"),
        (wheel("six", **{"six-1.dist-info/licenses/LICENSE": None}), "without the text"),
        (wheel("python_sat", **{"pysolvers.cpython-314-wasm32-emscripten.so": ""}), "is compiled"),
        (wheel("six", **parts_under("MIT AND SSPL-1.0")), "cog is under MIT AND SSPL-1.0"),
    ],
)
def test_the_build_refuses_what_it_has_not_been_told_of(files, fault):
    [found] = faults_in(files)
    assert fault in found


def test_and_takes_what_it_has():
    assert not [*faults_in(wheel("six", **parts_under("MIT OR Apache-2.0")))]


def test_every_dependency_is_credited():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    names = {re.split("[<>=]", each)[0].lower() for each in project["dependencies"]}
    assert names <= package_licences().keys()
