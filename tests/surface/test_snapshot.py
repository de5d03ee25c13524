from tests.surface.facts import present, promised
from upcard import remote
from upcard.protocol.refusals import CLOSE_CODES, Code


def test_nothing_public_is_removed_or_changed():
    broken = sorted(promised() - present())
    assert not broken, (
        "Programs rely on these. Keep them, or see tests/surface/__main__.py:\n" + "\n".join(broken)
    )


def test_nothing_becomes_public_by_accident():
    new = "\n".join(sorted(present() - promised()))
    assert not new, f"To keep these working for ever, run `python -m tests.surface`:\n{new}"


def test_the_facts_tell_growth_from_change(monkeypatch):
    def lost_by(watch):
        monkeypatch.setattr(remote, "watch", watch)
        return before - present()

    before = present()
    assert lost_by(lambda link, patience=None: None) == set()
    assert lost_by(lambda link, patience: None) == {"python upcard.remote.watch(link)"}
    assert lost_by(lambda url: None) == {"python upcard.remote.watch(link)"}
    monkeypatch.setitem(CLOSE_CODES, Code.REMOVED, 4444)
    assert "close 4403 removed" in before - present()
