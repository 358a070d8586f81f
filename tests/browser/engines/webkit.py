"""WebKitGTK's MiniBrowser through Selenium. It has no headless mode, so it is given a screen."""

import os
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.browser.engines.programs import installed, running
from tests.browser.engines.waiting import PATIENCE_SECONDS, wait_for

# The toolbar's buttons keep a window wider than a phone.
NARROW_TOOLBAR = "button, entry { min-width: 0; padding: 0; margin: 0 }"
# WebKit logs no console under automation, so errors are heard only once a page has loaded.
# They are kept in the tab's storage, which outlasts a reload.
LISTEN = """
    const keep = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`);
    addEventListener("error", (event) => keep(`${event.message} in ${event.filename}`));
    addEventListener("unhandledrejection", (event) => keep(event.reason));
    addEventListener("securitypolicyviolation", (event) => keep(event.violatedDirective));
"""
HEARD = 'return location.protocol === "http:" && sessionStorage.errors || ""'


class WebKit:
    MISSED = (
        exceptions.StaleElementReferenceException,
        exceptions.ElementClickInterceptedException,
        exceptions.ElementNotInteractableException,
    )

    def __init__(self, driver):
        self.driver = driver

    def visit(self, url):
        self.driver.get(url)
        self.run(LISTEN)

    def reload(self):
        self.driver.refresh()
        self.run(LISTEN)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def resize(self, width, height):
        toolbars = self.driver.get_window_size()["height"] - self.run("return innerHeight")
        self.driver.set_window_size(width, height + toolbars)

    def new_tab(self):
        """MiniBrowser leaves a real tab hidden, where it draws nothing and a screenshot hangs."""
        self.driver.switch_to.new_window("window")
        return self.driver.current_window_handle

    def turn_to(self, tab):
        self.driver.switch_to.window(tab)

    def screenshot(self):
        return self.driver.get_screenshot_as_png()

    def errors(self):
        found = []
        for tab in self.driver.window_handles:
            self.turn_to(tab)
            found += self.run(HEARD).splitlines()
        return found


@contextmanager
def screen(folder):
    """Xvfb picks a free display, and writes its number once it is ready."""
    program = installed("Xvfb")
    reading, writing = os.pipe()
    command = [program, "-displayfd", str(writing), "-nolisten", "tcp"]
    with running(command, folder, pass_fds=[writing]), open(reading) as pipe:
        os.close(writing)
        number = pipe.readline().strip()
        assert number, f"Xvfb did not start: see its log in {folder}"
        yield f":{number}"


@contextmanager
def webkit(folder):
    """MiniBrowser has no telemetry or updates to turn off."""
    program, port = installed("WebKitWebDriver"), free_port()
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    (folder / ".config/gtk-3.0").mkdir(parents=True)
    (folder / ".config/gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
    with screen(folder) as display:
        variables = {"DISPLAY": display, "NO_AT_BRIDGE": "1"}
        with running([program, f"--port={port}", "--host=127.0.0.1"], folder, variables):
            wait_for(
                lambda: is_connectable(port, "127.0.0.1"),
                lambda: f"WebKitWebDriver did not start: see its log in {folder}",
            )
            direct = Proxy({"proxyType": "DIRECT"})
            way = ClientConfig(f"http://127.0.0.1:{port}", proxy=direct, timeout=PATIENCE_SECONDS)
            with webdriver.Remote(RemoteConnection(client_config=way), options=options) as driver:
                yield WebKit(driver)
