"""A browser without scripts, for a server that runs as a process."""

from http.cookies import SimpleCookie
from urllib.parse import urlencode

import urllib3


class Visitor:
    """Its cookies go to whichever server it is pointed at, as they would behind a load balancer."""

    def __init__(self, server):
        self.server, self.cookies = server, {}

    def get(self, path):
        return self._request("GET", path, None, {})

    def post(self, path, **fields):
        body = urlencode(fields | {"csrfmiddlewaretoken": self.cookies["gputriage_csrf"]})
        return self._request("POST", path, body, {"Content-Type": "application/x-www-form-urlencoded"})

    def submit(self, path, **fields):
        """Loads the form first, as a person would, and expects to be sent on."""
        assert self.get(path).status == 200
        response = self.post(path, **fields)
        assert response.status == 302, response.data.decode()
        return self

    def read(self, path):
        response = self.get(path)
        assert response.status == 200, f"{path} answered {response.status}\n{self.server.output.read_text()}"
        return response.data.decode()

    def _request(self, method, path, body, headers):
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.copy().items())
        headers["Connection"] = "close"  # the server may close an idle connection just as it is used again
        url = self.server.url + path
        response = urllib3.request(method, url, body=body, headers=headers, redirect=False, retries=False, timeout=60)
        for line in response.headers.getlist("Set-Cookie"):
            self.cookies |= {name: morsel.value for name, morsel in SimpleCookie(line).items()}
        return response
