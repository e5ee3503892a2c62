"""The page as an open class gets it: its Python's files come apart from it, so that a browser fetches them once."""

import base64
import gzip
import hashlib
from dataclasses import dataclass

from grader.web.page import Page


@dataclass
class Site:
    page: bytes
    gzipped_page: bytes
    edition: str  # Is different for any other page, so that an open tab can tell that it is out of date.
    runtime: dict[str, bytes]  # by their hashes


def site_of(page: Page, most_bytes: int) -> Site:
    """`most_bytes` is the size of the largest save."""
    files = {name: base64.b64decode(content) for name, content in page.files.items()}
    hashes = {name: _hash(content) for name, content in files.items()}
    addresses = {name: f"runtime/{hashes[name]}" for name in files}
    edition = _hash(page.html(addresses).encode())
    html = page.html(addresses, classroom={"mostBytes": most_bytes, "edition": edition}).encode()
    return Site(html, gzip.compress(html), edition, {hashes[name]: content for name, content in files.items()})


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]
