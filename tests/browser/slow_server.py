"""Makes a request of a page wait, as a slow server would."""


def hold_next(page, pattern):
    """Holds the next request that matches. Returns a function that waits until it is made, and gives its route."""
    held = []
    page.route(pattern, lambda route: held.append(route), times=1)  # noqa: PLW0108  Playwright takes no builtin

    def route():
        for _ in range(500):
            if held:
                return held[0]
            page.wait_for_timeout(20)
        raise AssertionError(f"No request matched {pattern}")

    return route
