"""The keys that the d12 system adds to a region."""

from typing import Literal

from delvepress.source.fields import Spec, Word


class D12Options(Spec):
    edition: Word[Literal["revised", "original"]] = "revised"
    exits: Word[Literal["compass", "relative"]] = "compass"
    angles: bool = False
