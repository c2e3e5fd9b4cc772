"""WebKitGTK and Firefox as Debian ships them. Playwright drives only its own builds of those."""

import json
import os
import subprocess
from contextlib import ExitStack, contextmanager

from marionette_driver import errors as firefox_errors
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import exceptions as webkit_errors
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from e2e.owner import BRAIN_TIMEOUT_MS
from pypet.app import save

_PASSING = (
    firefox_errors.ElementClickInterceptedException,
    firefox_errors.ElementNotInteractableException,
    firefox_errors.NoSuchElementException,
    firefox_errors.StaleElementException,
    webkit_errors.ElementClickInterceptedException,
    webkit_errors.ElementNotInteractableException,
    webkit_errors.StaleElementReferenceException,
)


@contextmanager
def open_webkit(driver_path, xvfb_path, home):
    """Safari's engine on a virtual screen, with its files in the folder `home`."""
    with ExitStack() as stack:
        command = [xvfb_path, "-displayfd", "1", "-screen", "0", "1280x900x24"]
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        environment = os.environ | {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "GDK_BACKEND": "x11",
            "HOME": str(home),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # with no GPU, compositing takes a whole core
        }
        driver = stack.enter_context(
            webdriver.WebKitGTK(service=Service(driver_path, env=environment))
        )
        yield DrivenOwner(driver, driver.get)


@contextmanager
def open_firefox(path, home):
    driver = Marionette(
        app="fxdesktop", bin=path, port=0, headless=True, workspace=str(home), gecko_log=str(home)
    )
    try:
        driver.start_session()
        yield DrivenOwner(driver, driver.navigate)
    finally:
        driver.cleanup()


class DrivenOwner:
    """An owner at either browser, whose two drivers name nearly everything alike."""

    def __init__(self, driver, navigate):
        self.driver, self._navigate = driver, navigate

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, BRAIN_TIMEOUT_MS / 1000, 0.1, _PASSING)
        return wait.until(lambda _: condition(), what)

    def find(self, xpath):
        return self.until(lambda: self.driver.find_element(By.XPATH, xpath), xpath)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def visit(self, url, state="ready"):
        self._navigate(url)
        root = self.find("/html[@data-python != 'starting']")
        assert root.get_attribute("data-python") == state, self.evaluate("boot.textContent")

    def click(self, name):
        """Waits for the control to be on, and to have settled."""
        named = f"normalize-space() = {json.dumps(name)} or @aria-label = {json.dumps(name)}"
        xpath = f"(//button | //summary)[{named}][not(@disabled or @aria-disabled)]"
        self.until(lambda: self.find(xpath).click() or True, f"a click on {name}")

    def type(self, field, text):
        box = self.find(f"//input[@name = '{field}'][not(@disabled)]")
        box.clear()
        box.send_keys(text)

    def sees(self, words):
        self.until(lambda: words in self.evaluate("document.body.innerText"), words)

    def hatch(self, url):
        self.visit(url)
        self.click("get an egg")
        self.type("pet_name", "Mochi")
        self.type("owner_name", "Sam")
        self.click("hatch")
        self.sees("Mochi hatched!")

    def wait_for_light_brain(self):
        self.click("settings")
        self.sees("The light brain is in use.")
        self.click("chat")

    def say(self, text):
        """Returns the pet's reply."""
        self.type("message", text)
        self.click("send")
        said = f"//*[@role = 'log']/*[*[@data-speaker = 'owner'] = {json.dumps(text)}]"
        reply = self.find(f"{said}/following-sibling::*//*[@data-speaker = 'pet']")
        return reply.get_property("textContent")

    def saved(self):
        return save.read(self.evaluate("localStorage.getItem(pypetWatchdog.scoped('save'))"))
