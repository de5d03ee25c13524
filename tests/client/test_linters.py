"""The linters refuse wrong-way imports and what the oldest browsers lack, and nothing else."""

import re
import subprocess

import pytest

from tests.support.servers.server import ROOT

TOOLS = ROOT / "scripts" / "client-tools"

# CI runs the linters themselves. These show that each can fail.
pytestmark = pytest.mark.long


def refused(linter, formatter, file_name, lines):
    """Those of the lines that the linter complains of."""
    command = [TOOLS / "node_modules" / ".bin" / linter, "--config", TOOLS / f"{linter}.config.js"]
    run = subprocess.run(
        [*command, formatter, "json", "--stdin", "--stdin-filename", file_name],
        input="\n".join(lines),
        cwd=ROOT / "client",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    numbers = {int(number) for number in re.findall(r'"line":(\d+)', run.stdout)}
    return [line for number, line in enumerate(lines, 1) if number in numbers]


def test_styles():
    fine = [
        ".card { & svg { color: color-mix(in srgb, red, blue) } }",
        ".card { > b, &:has(i), :is(dialog) & { height: 10dvh } }",
        "@media (width > 40em) { dialog { width: 10cqw } }",
    ]
    too_new = [
        ".card { field-sizing: content }",
        ".card { backdrop-filter: blur(2px) }",
        ".card { color: light-dark(red, blue) }",
        ".card { color: rgb(from red r g b) }",
        ".card:popover-open { color: red }",
        "@scope (.card) { .rank { color: red } }",
    ]
    assert refused("stylelint", "--formatter", "sample.css", fine + too_new) == too_new


def test_styles_have_no_left_or_right():
    fine = [
        ".card { margin-inline: 0 1em; text-align: start; --left: 1 }",
        ".card { inset: auto 0 calc(var(--card) + 2px) }",
    ]
    sided = [
        ".card { left: 0 }",
        ".card { padding-right: 1em }",
        ".card { border-top-left-radius: 1em }",
        ".card { text-align: right }",
        ".card { margin: 0 calc(2 * var(--gap)) 0 0 }",
    ]
    assert refused("stylelint", "--formatter", "sample.css", fine + sided) == sided


def test_words_come_from_the_catalogue():
    fine = [
        '() => say("round-number", { round: 1 });',
        '() => el("p", "banner size-1", say(isOn ? "host-mute" : "host-unmute"));',
    ]
    wrong = [
        'notify("Try again.");',
        "notify(`${name} has gone away`);",
        '() => say(isOn ? "host-mute" : "no-such-key");',
        '() => say("round-number", { number: 1 });',
        'const EARLY = say("host-mute");',
    ]
    assert refused("eslint", "--format", "table/sample.js", fine + wrong) == wrong


def test_scripts():
    fine = ["new Intl.Segmenter();", "AbortSignal.timeout(1);", "sheet.showModal();"]
    too_new = [
        "requestIdleCallback(draw);",
        "new CloseWatcher();",
        "AbortSignal.any([]);",
        "Object.groupBy(seats, name);",
        "document.startViewTransition();",
        "sheet.checkVisibility();",
    ]
    assert refused("eslint", "--format", "sample.js", fine + too_new) == too_new


def test_the_tv_is_held_to_chromium_87(monkeypatch):
    monkeypatch.setenv("BROWSERSLIST_ENV", "tv")
    too_new = [
        ":is(.card) { color: red }",
        ".card:has(i) { color: red }",
        ".card { width: 10cqw }",
        ".card { rotate: 2deg }",
        "@container (min-width: 9rem) { .card { color: red } }",
    ]
    fine = [".card { inset: 0; gap: min(1rem, 2vw) }"]
    assert refused("stylelint", "--formatter", "sample.css", fine + too_new) == too_new
    too_new = ["seats.toSpliced(0, 1);", "structuredClone(view);", "Object.hasOwn(view, name);"]
    assert refused("eslint", "--format", "sample.js", ["seats.at(-1);", *too_new]) == too_new


def test_folders_import_one_way():
    fine = ['import "./awards.js";', 'import "../shared/dom.js";', 'import("../live/queries.js");']
    wrong = [
        'import "../moments/speaker.js";',
        'import("../table/extras.js");',
        'export * from "../coach/advice.js";',
        'import "../unlisted/part.js";',
    ]
    assert refused("eslint", "--format", "evening/sample.js", fine + wrong) == wrong


def test_no_page_imports_a_part_of_another():
    lines = ['import "../table/felt/felt.js";']
    assert refused("eslint", "--format", "tv/sample.js", lines) == lines
    assert refused("eslint", "--format", "table/sample.js", lines) == []
