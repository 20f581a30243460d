"""An old television: Debian's QtWebEngine, which is Chromium 87, driven through its DevTools."""

import json
from itertools import count
from urllib.request import urlopen

from selenium.webdriver.support.wait import WebDriverWait
from websockets.sync.client import connect

from ops.servers import Server, find

WINDOW = """
from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication
app, view = QApplication(["television"]), QWebEngineView()
view.resize(1280, 720)
view.loadFinished.connect(lambda: print("switched on", flush=True))
view.load(QUrl("about:blank"))
view.show()
app.exec()
"""
# What came with Chromium 86, so that scripts meet 85.
AS_85 = (
    "for (const it of [Element, Document, DocumentFragment]) delete it.prototype.replaceChildren"
)
# Qt doesn't pass on DevTools' own keys.
PRESS = """(key) => {
  const focused = document.activeElement;
  focused.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  if (key === "Enter" && focused.matches("button")) focused.click();
}"""


class Television(Server):
    ready_line = "switched on"

    def __init__(self):
        screen = [find("xvfb-run"), "--auto-servernum"]
        super().__init__()
        env = {
            "QTWEBENGINE_CHROMIUM_FLAGS": "--no-sandbox --disable-gpu",
            "QTWEBENGINE_REMOTE_DEBUGGING": f"127.0.0.1:{self.port}",
            "HOME": self.folder,
        }
        variables = [f"{name}={value}" for name, value in env.items()]
        self.command = [*screen, "env", *variables, "/usr/bin/python3", "-c", WINDOW]


class Remote:
    """Works a television. What its pages throw is kept in `thrown`."""

    def __init__(self, television):
        with urlopen(f"http://127.0.0.1:{television.port}/json") as pages:
            address = json.load(pages)[0]["webSocketDebuggerUrl"]
        self.line = connect(
            address, ping_interval=None, max_size=None, proxy=None, max_queue=None
        ).__enter__()
        self.numbers, self.thrown = count(1), []
        self.send("Runtime.enable")
        self.send("Page.enable")
        self.send("Emulation.setFocusEmulationEnabled", enabled=True)
        self.send("Page.addScriptToEvaluateOnNewDocument", source=AS_85)

    def send(self, method, **params):
        number = next(self.numbers)
        self.line.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self.line.recv(30))).get("id") != number:
            if message.get("method") == "Runtime.exceptionThrown":
                self.thrown.append(message["params"]["exceptionDetails"])
        return message.get("result", {})

    def evaluate(self, expression):
        answer = self.send("Runtime.evaluate", expression=expression, returnByValue=True)
        return answer.get("result", {}).get("value")

    def until(self, expression):
        return WebDriverWait(self, 30, 0.05).until(lambda _: self.evaluate(expression), expression)

    def is_shown(self, selector):
        return self.evaluate(_shown(selector))

    def shows(self, selector):
        """Waits for it."""
        self.until(_shown(selector))

    def press(self, key):
        self.evaluate(f"({PRESS})({json.dumps(key)})")


def _shown(selector):
    return f"document.querySelector({json.dumps(selector)})?.getBoundingClientRect().height > 0"
