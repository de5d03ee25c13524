"""Audits whatever a page shows with axe-core."""

from playwright.sync_api import expect

from tests.support.servers.server import ROOT

AXE = ROOT / "scripts/client-tools/node_modules/axe-core/axe.min.js"
FIND_VIOLATIONS = """async () => {
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ preload: false, rules });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""


def with_axe(page):
    page.add_init_script(path=AXE)


def audit(visitor, *presses):
    if presses:
        visitor.press(*presses)
        expect(visitor.sheet).to_be_visible()
    expect(visitor.page.locator(".tap-shield")).to_have_count(0)
    violations = visitor.page.evaluate(FIND_VIOLATIONS)
    assert not violations, (presses, violations)
