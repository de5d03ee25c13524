"""What is served does what the client's plain files do."""

import subprocess

import pytest

from tests.support.javascript import evaluate
from upcard.web.assets import scripts
from upcard.web.assets.client_files import ClientFiles
from upcard.web.assets.scripts import Scripts

SYNTAX_TREES = """async (sources) => {
  const { parse } = await import("../scripts/client-tools/node_modules/acorn/dist/acorn.mjs");
  const placeless = (key, value) => (["start", "end"].includes(key) ? undefined : value);
  const options = { ecmaVersion: "latest", sourceType: "module" };
  return sources.map((source) => JSON.stringify(parse(source, options), placeless));
}"""


def test_minifying_changes_no_modules_meaning(monkeypatch):
    def trees():
        files = ClientFiles().assets
        joined = [file.plain.decode() for name, file in files.items() if name.startswith("joined/")]
        return evaluate(SYNTAX_TREES, joined)

    minified = trees()
    monkeypatch.setattr(scripts, "jsmin", str)
    assert len(minified) > 5
    assert minified == trees()


def test_a_module_runs_once_and_only_when_it_is_wanted(tmp_path):
    sources = {
        "shared/log.js": 'export const log = ["log"];\nexport function note(it) { log.push(it); }',
        "shared/unused.js": 'throw new Error("never wanted");',
        "late/part.js": 'import { note } from "../shared/log.js";\nnote("late");',
        "page/main.js": """import {
  log,
  note as jot,
} from "../shared/log.js";
jot("main");
import("../late/part.js").then(() => import("../shared/log.js")).then((again) => {
  console.log(log.join(), again.log === log); // a comment at the end
});""",
    }
    joined = Scripts(sources)
    assert joined.needs("page/main.js") == ["joined/later.js", "joined/shared.js"]
    for name, text in (joined.files() | {"package.json": '{"type": "module"}'}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    said = subprocess.check_output(["node", tmp_path / "page/main.js"], text=True)
    assert said == "log,main,late true\n"


@pytest.mark.parametrize(
    "line", ["export let n = 1;", "export default 1;", 'import * as a from "./b.js";']
)
def test_what_cannot_be_joined_stops_the_start_and_is_named(line):
    with pytest.raises(ValueError, match=r"page/a\.js may import and export only by name"):
        Scripts({"page/a.js": line}).files()
