"""Keeps other web pages out of the studio."""

import re

from flask import Response, request

_LOOPBACK = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1\])(?::[0-9]{1,5})?", re.IGNORECASE)
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def refuse_strangers() -> Response | None:
    """A foreign Host is a name pointed at this machine, and a foreign Origin is another site's script."""
    host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
    # Browsers send no Origin with a picture or a script. A link from elsewhere may still open the page itself.
    embedded = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and request.path != "/"
    if _LOOPBACK.fullmatch(host) and origin in (None, f"http://{host}") and not embedded:
        return None
    return Response("The studio answers only its own page, on this machine.\n", 403, mimetype="text/plain")


def add_policy(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
