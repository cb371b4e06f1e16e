"""Every furnishing of a fixed size, by its mark."""

from delvepress.maps.symbols.aboard import ABOARD
from delvepress.maps.symbols.common import COMMON
from delvepress.maps.symbols.household import HOUSEHOLD
from delvepress.maps.symbols.works import WORKS

PIECES = COMMON | HOUSEHOLD | ABOARD | WORKS
