"""Installed outside the checkout, `upcard serve` serves the whole game."""

import re
import shutil
import subprocess
import sys

import pytest
from packaging.requirements import Requirement

from tests.support.servers.server import ROOT, Server
from upcard.web.assets.client_files import ClientFiles


def run(*command, cwd=None):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def copy_of_the_project(folder):
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def wheel(project, folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, project)
    return next(folder.glob("*.whl"))


def git_url(project, _):
    run("git", "init", "-q", cwd=project)
    run("git", "add", ".", cwd=project)
    run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "All", cwd=project)
    return f"git+{project.as_uri()}"


def download_wheels(folder, platform, *others):
    """Of the pinned packages. pip picks another system's wheels, but goes by this one's markers."""
    there = {
        "python_full_version": "3.11.9",
        "sys_platform": "win32" if "win" in platform else "linux",
    }
    lines = (ROOT / "scripts/requirements/serve.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    wanted = [f"{p.name}{p.specifier}" for p in pins if not p.marker or p.marker.evaluate(there)]
    download = sys.executable, "-m", "pip", "download", "--dest", folder, "--only-binary", ":all:"
    run(*download, "--platform", platform, "--python-version", "3.11", *wanted, *others)
    return wanted


def check_the_whole_game(server):
    version = re.search(r"static/(\w+)/", server.http.get("/").text)[1]
    for name, file in ClientFiles().assets.items():
        assert server.http.get(f"/static/{version}/{name}").content == file.plain
    ann = server.player("Ann")
    key = ann.host()["key"]
    assert server.http.get(f"/t/{key}").is_success
    socket = ann.sit(key)
    if socket.ready()["turn"]:
        socket.move("stand")
    assert sum(ann.scores()["classic"].values()) == 1


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("package", "store"), [(wheel, []), pytest.param(git_url, ["--redis"], marks=pytest.mark.long)]
)
def test_installed(tmp_path, package, store):
    project = copy_of_the_project(tmp_path / "project")
    programs = tmp_path / "environment" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent)
    pip = sys.executable, "-m", "pip", "--python", programs / "python", "install", "--no-compile"
    run(*pip, "-c", ROOT / "scripts/requirements/serve.txt", package(project, tmp_path))
    shutil.rmtree(project)

    with Server(tmp_path, store, program=[programs / "upcard"], cwd=tmp_path) as server:
        check_the_whole_game(server)


@pytest.mark.long
@pytest.mark.timeout(600)
@pytest.mark.parametrize("platform", ["musllinux_1_2_x86_64", "musllinux_1_2_aarch64", "win_arm64"])
def test_alpine_and_windows_on_arm_need_no_compiler(tmp_path, platform):
    wanted = download_wheels(tmp_path, platform)
    assert len([*tmp_path.glob("*.whl")]) >= len(wanted)


@pytest.mark.long
@pytest.mark.timeout(600)
def test_the_serve_script_on_a_clean_checkout(tmp_path):
    project = copy_of_the_project(tmp_path / "project")
    script = ["sh", "-c", 'shift; exec scripts/serve "$@"', "sh"]
    with Server(tmp_path, program=script, cwd=project) as server:
        check_the_whole_game(server)
