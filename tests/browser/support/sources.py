"""Single modules of the client in a page. The server has only bundles."""

from playwright.sync_api import JSHandle, Page, Route

from tests.support.servers.server import ROOT


def import_source(page: Page, path: str) -> JSHandle:
    """A copy of a module, such as `moments/sounds.js`, that shares no state with the page's own."""

    def from_disk(route: Route) -> None:
        route.fulfill(path=ROOT / route.request.url.partition("/source/")[2])

    with page.route("**/source/**", from_disk):
        return page.evaluate_handle("(path) => import(`/source/client/${path}`)", path)
