"""Promise what has been added to the public surface. No promise is ever taken back."""

from tests.surface.facts import SNAPSHOT, present, promised

before = promised()
SNAPSHOT.write_text("".join(f"{fact}\n" for fact in sorted(before | present())), encoding="utf-8")
print(*sorted(present() - before) or ["Nothing is new."], sep="\n")
