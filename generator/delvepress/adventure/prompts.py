"""Oracle words and omens are printed only where there is little else to read, unless the author asks for them all."""

import re

from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.places import Detail, Room
from delvepress.source.vocabulary import OF_STORY

_ONLY_A_NAME = re.compile(r"\*\*[^*]+\*\*(?: \([^()]*\))?\.?")
_OF_THE_STORY = {"clue", "rule", "person", "use", "work", "alarm", "goal"}


def is_undescribed(detail: Detail) -> bool:
    return _ONLY_A_NAME.fullmatch(detail.text) is not None


def with_needed_prompts(adventure: Adventure) -> Adventure:
    if adventure.book.prompts:
        return adventure
    regions = [
        region.model_copy(update={"rooms": [_without_prompts(room, region) for room in region.rooms]})
        for region in adventure.regions
    ]
    return adventure.model_copy(update={"regions": regions})


def _without_prompts(room: Room, region: Region) -> Room:
    """In a site, the story's part in a room is what its omens foretold."""
    is_told = (
        region.premise
        and region.premise.site
        and (OF_STORY in room.tags or any(it.kind in _OF_THE_STORY for it in room.details))
    )
    details = [
        it if is_undescribed(it) else it.model_copy(update={"prompt": ""})
        for it in room.details
        if not (is_told and it.kind == "omen")
    ]
    return room.model_copy(update={"prompt": "" if room.glance else room.prompt, "details": details})
