"""A page on a processor that is four times slower."""

import statistics

TIME_A_LAYOUT = """() => {
  const began = performance.now();
  const text = document.body.appendChild(document.createElement("div"));
  text.innerHTML = "<p>Hit or <b>stand</b></p>".repeat(1000);
  text.getBoundingClientRect();
  text.remove();
  return performance.now() - began;
}"""


def slow_down(page):
    throttle = page.context.new_cdp_session(page)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return throttle


def slowdown(page, throttle):
    """How much slower the throttle really made the page."""
    slowed = statistics.median(page.evaluate(TIME_A_LAYOUT) for _ in range(15))
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return slowed / statistics.median(page.evaluate(TIME_A_LAYOUT) for _ in range(15))
