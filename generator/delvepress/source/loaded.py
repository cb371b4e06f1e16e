"""What a definition or an adventure knows of the file that it came from."""

from pathlib import Path

from pydantic import PrivateAttr

from delvepress.problems import Report
from delvepress.source.fields import Spec


class Loaded(Spec):
    _folder: Path = PrivateAttr(default_factory=Path)
    _name: str = PrivateAttr("adventure")
    _report: Report = PrivateAttr(default_factory=Report)

    @property
    def folder(self) -> Path:
        """The only folder that its paths may reach into."""
        return self._folder

    @property
    def stem(self) -> str:
        return self._name

    @property
    def report(self) -> Report:
        """The warnings so far, and the positions for any later ones."""
        return self._report
