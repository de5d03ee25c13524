import time

PATIENCE = 30


def until(condition, what="the condition", seconds=PATIENCE):
    """Poll until the condition gives something true, and return that."""
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result
