"""WeasyPrint, kept on a short lead: it fetches nothing but our own pictures and fonts, and its log is ours."""

import contextlib
import importlib.metadata
import io
import logging
import platform
import threading
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from delvepress.book import fonts, quick
from delvepress.problems import DelvepressError, Report
from delvepress.source.images import Picture

_INSTALL = {
    "Darwin": "brew install pango",
    "Windows": "install MSYS2 from msys2.org, then in its UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango",
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "apk add pango harfbuzz-subset",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}
_IF_NOT_FOUND = {
    "Darwin": "If it is there already: export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib",
    "Windows": r"If it is there already: set WEASYPRINT_DLL_DIRECTORIES=C:\msys64\ucrt64\bin",
}
# Reported elsewhere with a line number, or of use only on a screen.
_NOT_WORTH_SAYING = (".notdef glyph", "Invalid media type", "Expected a media type")
_log_lock = threading.Lock()


class NoPangoError(DelvepressError):
    """This machine cannot make a PDF."""


def install_hint() -> str:
    names = [platform.system()]
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        names += f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".split()
    command = next(
        (_INSTALL[name] for name in names if name in _INSTALL), "install your system's pango package"
    )
    return "\n".join([f"To get it: {command}", *filter(None, [_IF_NOT_FOUND.get(names[0])])])


def load_weasyprint() -> Any:
    try:
        # It prints advice of its own to stdout when it fails.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError:
        raise NoPangoError("a PDF needs the Pango library, which is not installed", install_hint()) from None
    return weasyprint


def load_ahead() -> None:
    """All that an engine will import, so that processes forked from this one need not. Only from a lone thread."""
    with contextlib.suppress(NoPangoError):
        if quick.is_usable():
            from delvepress.book.quick.loading import lean_import

            with lean_import():
                load_weasyprint()
        load_weasyprint()
        with _short_cuts():
            importlib.import_module("email.policy")  # For the headers of fetched fonts.


def versions() -> tuple[object, ...]:
    """Of all the libraries that decide how a page comes out."""
    load_weasyprint()
    native = importlib.import_module("weasyprint.text.ffi")
    shaping = native.pango.pango_version(), importlib.metadata.version("uharfbuzz")
    return (
        *(importlib.import_module(name).__version__ for name in (*quick.TESTED, "PIL")),
        shaping,
        quick.is_usable(),
    )


class Engine:
    """Lays out any number of documents with one set of fonts."""

    def __init__(
        self, pictures: Mapping[str, Picture], faces: Collection[fonts.Face], report: Report
    ) -> None:
        self._weasyprint = load_weasyprint()
        from weasyprint.text.fonts import FontConfiguration

        self._report = report
        self._fonts = FontConfiguration()
        self._fetcher = _fetcher(pictures, {face.path.as_uri(): face.path for face in faces})
        self._images: dict[str, Any] = {}
        self._sheets: dict[str, Any] = {}
        self._stylesheet(fonts.linked_rules(faces))

    def lay_out(self, html: str, *css: str) -> Any:
        """A WeasyPrint document. Later stylesheets win over earlier ones."""
        with self.at_work():
            page = self._weasyprint.HTML(string=html, url_fetcher=self._fetcher, base_url="book:/")
            sheets = [self._stylesheet(text) for text in css]
            return page.render(self._fonts, stylesheets=sheets, cache=self._images)

    def write(
        self, document: Any, tagged: bool = False, finish: Callable[[Any, Any], None] | None = None
    ) -> bytes:
        """A `tagged` file is PDF/UA-1. With `finish` too, it is taken for one run of a longer book."""
        from delvepress.book import tagging

        def mended(document: Any, pdf: Any) -> None:
            tagging.mend_tags(document, pdf, whole=finish is None)
            if finish:
                finish(document, pdf)

        with self.at_work():
            if not tagged:
                return bytes(document.write_pdf(finisher=finish))
            tagging.keep_outer_links(document)
            return bytes(document.write_pdf(pdf_variant="pdf/ua-1", finisher=mended))

    @contextlib.contextmanager
    def at_work(self) -> Iterator[None]:
        with self._listening(), _short_cuts():
            yield

    def forget_pictures(self) -> None:
        self._images = {}

    def close(self) -> None:
        """Remove WeasyPrint's temporary copies of the fonts now, as the garbage collector may never get to them."""
        self._fonts.__del__()

    def _stylesheet(self, text: str) -> Any:
        if text not in self._sheets:
            self._sheets[text] = self._weasyprint.CSS(
                string=text, font_config=self._fonts, url_fetcher=self._fetcher, base_url="book:/"
            )
        return self._sheets[text]

    @contextlib.contextmanager
    def _listening(self) -> Iterator[None]:
        """Take this thread's warnings out of WeasyPrint's log, and leave those of any other thread in it."""
        logger, thread = logging.getLogger("weasyprint"), threading.get_ident()

        def is_anothers(record: logging.LogRecord) -> bool:
            if threading.get_ident() != thread:
                return True
            if record.levelno >= logging.WARNING:
                self._warn(record.getMessage())
            return False

        # Rebound, not changed in place: another thread may be going through the list.
        with _log_lock:
            logger.filters = [is_anothers, *logger.filters]
        try:
            yield
        finally:
            with _log_lock:
                logger.filters = [other for other in logger.filters if other is not is_anothers]

    def _warn(self, message: str) -> None:
        if message.startswith("Ignored `") and " at " in message:
            declaration, _, rest = message.removeprefix("Ignored `").rpartition("` at ")
            reason = rest.partition(", ")[2].rstrip(".")
            self._report.warn(f"the PDF ignores `{declaration}`: {reason}", declaration.partition(":")[0])
        elif not message.startswith(_NOT_WORTH_SAYING):
            self._report.warn(f"while making the PDF: {message[:300]}")


def _short_cuts() -> contextlib.AbstractContextManager[None]:
    if not quick.is_usable():
        return contextlib.nullcontext()
    from delvepress.book.quick.switch import short_cuts

    return short_cuts()


def _fetcher(pictures: Mapping[str, Picture], font_files: Mapping[str, Path]) -> Any:
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class OursOnly(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if picture := pictures.get(url):
                return URLFetcherResponse(url, picture.data, {"Content-Type": picture.media_type})
            if url in font_files:
                return URLFetcherResponse(url, font_files[url].read_bytes())
            if url.startswith("data:"):
                return super().fetch(url, headers)
            raise ValueError("nothing is fetched from outside the book")

    return OursOnly(allowed_protocols={"data"})
