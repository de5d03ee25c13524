"""WebKit and Firefox, through W3C WebDriver.

The drivers are started here, so that Selenium never looks for one, downloads one or reports usage.
"""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager

from selenium.webdriver import FirefoxOptions, Remote, WebKitGTKOptions
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.support.servers.ports import free_port
from tests.support.waiting import PATIENCE, until


def running_webkit(folder):
    # With no options, the driver starts the MiniBrowser that it was built with.
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver"]
    # With no GPU, compositing takes many times the CPU.
    return _driven(command, WebKitGTKOptions(), folder, WEBKIT_DISABLE_COMPOSITING_MODE="1")


def running_firefox(folder):
    options = FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    # Or it would fetch its settings from Mozilla. The variable makes it heed the preference.
    options.set_preference("services.settings.server", "data:,#remote-settings-dummy/v1")
    return _driven(["geckodriver"], options, folder, MOZ_REMOTE_SETTINGS_DEVTOOLS="1")


@contextmanager
def _driven(command, options, folder, **variables):
    port = free_port()
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "TMPDIR": str(folder)}
    # In a session of its own, so that the display and the browser end with the driver.
    with subprocess.Popen(
        [*command, f"--port={port}"], env=environment | variables, start_new_session=True
    ) as driver:
        try:
            until(lambda: _listens(driver, port), f"{command[-1]} to start")
            url = f"http://127.0.0.1:{port}"
            direct = ClientConfig(
                url, proxy=Proxy({"proxyType": ProxyType.DIRECT}), timeout=2 * PATIENCE
            )
            with Remote(RemoteConnection(client_config=direct), options=options) as browser:
                yield browser
        finally:
            if driver.poll() is None:
                os.killpg(driver.pid, signal.SIGTERM)


def _listens(driver, port):
    assert driver.poll() is None, f"{driver.args} exited"
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
