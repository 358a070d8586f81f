"""Firefox through Marionette, which is built into it. Debian has no geckodriver."""

import json
from contextlib import contextmanager

from marionette_driver import errors
from marionette_driver.marionette import Marionette

from tests.browser.engines.programs import installed, running
from tests.browser.engines.waiting import wait_for

QUIET = {
    # The room is reached by its address, so this stops whatever the rest of the list misses.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
PREFERENCES = QUIET | {
    "marionette.port": 0,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    # A machine with only loopback would count as offline.
    "network.manage-offline-status": False,
}
# The toolbars keep a window wider than a phone.
NO_TOOLBARS = ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }"
CONSOLE_ERRORS = """
    const { warningFlag, infoFlag } = Ci.nsIScriptError;
    return Services.console.getMessageArray()
        .filter((each) => each instanceof Ci.nsIScriptError)
        .filter((each) => !(each.flags & (warningFlag | infoFlag)))
        .filter((each) => each.sourceName.startsWith("http://127.0.0.1"))
        .map((each) => each.message);
"""


class Firefox:
    MISSED = (
        errors.StaleElementException,
        errors.ElementClickInterceptedException,
        errors.ElementNotInteractableException,
    )

    def __init__(self, driver):
        self.driver = driver

    def visit(self, url):
        self.driver.navigate(url)

    def reload(self):
        self.driver.refresh()

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments)

    def resize(self, width, height):
        self.driver.set_window_rect(width=width, height=height)

    def new_tab(self):
        return self.driver.open("tab")["handle"]

    def turn_to(self, tab):
        self.driver.switch_to_window(tab)

    def screenshot(self):
        return self.driver.screenshot(format="binary", full=False)

    def errors(self):
        with self.driver.using_context("chrome"):
            found = self.driver.execute_script(CONSOLE_ERRORS)
        # Firefox reports a socket that was cut as an error too.
        return [error for error in found if "/socket" not in error]


@contextmanager
def firefox(folder):
    # Plain "firefox" may be a snap, which cannot read a profile in the temporary folder.
    program, profile = installed("firefox-esr"), folder / "profile"
    (profile / "chrome").mkdir(parents=True)
    (profile / "chrome/userChrome.css").write_text(NO_TOOLBARS)
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items()]
    (profile / "user.js").write_text("".join(lines))
    # The console, where a page's errors go, can be read only with system access.
    options = ["--headless", "--no-remote", "--marionette", "--remote-allow-system-access"]
    # Without the first, a release build ignores the preference that stops remote settings.
    variables = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
    with running([program, *options, "--profile", profile], folder, variables):
        told = profile / "MarionetteActivePort"
        port = wait_for(
            lambda: told.exists() and told.read_text(),
            lambda: f"Firefox did not start: see its log in {folder}",
        )
        driver = Marionette("127.0.0.1", int(port))
        driver.start_session()
        try:
            yield Firefox(driver)
        finally:
            driver.cleanup()
