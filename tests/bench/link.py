"""From a link to the table: how long a guest waits on slow 4G, and for how much."""

from tests.bench.figures import across
from tests.bench.servers import scratch_folder
from tests.browser.support.chromium import PLAIN_HTTP_HOST, running_chromium
from tests.browser.support.slow_network import slow_network
from tests.browser.support.visitor import PHONE, Visitor
from tests.support.servers.server import Server
from tests.support.weights import weights_of_an_evening, weights_to_sit_down

LARGEST_LANGUAGE = "ru"
# Looks before every paint, and takes the time after it.
WATCH = """{
  const once = (holds) => new Promise((resolve) => {
    const look = () =>
      holds() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
  const shown = (selector) => document.querySelector(selector)?.checkVisibility();
  window.waits = Promise.all([
    once(() => shown("#join input:enabled")),
    once(() => shown(".online .seat .name")),
  ]);
}"""
FIGURES = """async () => {
  const [name_field_ms, connected_ms] = await waits;
  const fetched = ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .filter(({ transferSize, responseEnd }) => transferSize && responseEnd <= connected_ms);
  const bytes = fetched.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  return { name_field_ms, connected_ms, requests: fetched.length, bytes };
}"""


def measure(quick):
    with (
        scratch_folder() as folder,
        Server(folder, ["--no-rate-limits"]) as server,
        running_chromium() as browser,
    ):
        host = server.player("Host")
        key = host.host()["key"]
        url = f"{server.url}/t/{key}"
        seated = Visitor(browser.new_context(viewport=PHONE))
        seated.become(host)
        seated.page.goto(url)
        seated.sit_down().context.close()

        def figures(language):
            runs = [
                _two_visits(browser, server.port, key, language) for _ in range(3 if quick else 9)
            ]
            guest = Visitor(browser.new_context(viewport=PHONE, locale=language), language)
            with guest.context:
                to_sit_down = weights_to_sit_down(guest, url)
            return across(runs) | {
                "bytes_to_sit_down": sum(to_sit_down.values()),
                "bytes_in_an_evening": sum(weights_of_an_evening(language).values()),
            }

        return {language: figures(language) for language in ("en", LARGEST_LANGUAGE)}


def _two_visits(browser, port, key, language):
    """The second has the first one's cache, but none of its connections."""
    visits = {}
    with browser.new_context(viewport=PHONE, device_scale_factor=2, locale=language) as context:
        context.add_init_script(WATCH)
        slow_port = 0
        for name in "first_visit", "second_visit":
            with slow_network(port, slow_port) as slow_port, context.new_page() as page:
                page.goto(f"http://{PLAIN_HTTP_HOST}:{slow_port}/t/{key}", wait_until="commit")
                page.wait_for_selector("#mark .mark", state="attached")
                visits[name] = page.evaluate(FIGURES)
    return visits
