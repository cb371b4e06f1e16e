"""Spreads a story over rooms that are met one at a time, and that cannot be changed once they are seen."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from delvepress.adventure.places import Detail
from delvepress.context import Context
from delvepress.grammar import match_key
from delvepress.locales import phrase
from delvepress.source.lists import Element
from delvepress.source.situation import Clue
from delvepress.stock.arranging import keep_for_lair
from delvepress.stock.contents import Choice, Contents
from delvepress.stock.lists.stocker import elements
from delvepress.stock.space import Space
from delvepress.story import beats
from delvepress.story.story import Story


class StoryProgress(BaseModel):
    """The situation, and how much of it has been met. Saved games hold it: add fields, and never change them."""

    story: dict[str, Any]
    lair_room: str = ""
    """Known from the start only on a node grid."""
    own_place: bool = False
    """That node is a place of the author's, and stays so."""
    reached: bool = False
    clues: int = 0
    early_clues: list[int] = []
    """The turns of any clues past that count which were found where they belong."""
    territory: dict[str, list[str]] = {}
    seen: list[str] = []
    """In a game saved without a premise, the factions whose people have been met."""


def pinned_lair(context: Context, story: Story | None) -> Element | None:
    """The listed location that the author put the villain in."""
    place = match_key(story.villain.place) if story and story.villain else ""
    return next((e for e in elements(context, "locations") if place and match_key(e.name) == place), None)


@dataclass
class Unfolding:
    """The story's part in room `number` of about `horizon`."""

    context: Context
    story: Story
    progress: StoryProgress
    number: int
    horizon: int

    def meet_leads(self, contents: Contents) -> None:
        """The dice may bring the villain on early, to be met again. The goal waits in the lair."""
        for choice in contents.encounters:
            if choice.element and match_key(choice.element.name) == match_key(self.story.villain_name):
                choice.element, choice.role = self.story.villain, "villain"
        for choice in contents.objects:
            if choice.element and match_key(choice.element.name) == match_key(self.story.goal_name):
                self.context.roller().remark(
                    f"{choice.element.name} is the goal and lies in the lair: it counts as Expected"
                )
                choice.element = None

    def pin_lair(self, contents: Contents, space: Space) -> None:
        """Before the room's places are chosen."""
        contents.is_lair = True
        if pinned := pinned_lair(self.context, self.story):
            others = [choice for choice in contents.locations if choice.element not in (None, pinned)]
            contents.locations = [Choice(pinned), *(choice for choice in others if not choice.is_usual)]
        elif not self.progress.own_place:
            keep_for_lair(self.context, contents, space)

    def make_lair(self, contents: Contents) -> None:
        lair = self.story.situation.lair
        is_kept = (
            self.progress.own_place or pinned_lair(self.context, self.story) or contents.locations[0].place
        )
        if lair and lair.name and not is_kept:
            beats.put_story_room(contents, lair)
        beats.put_leads(contents, self.story)

    def lead_on(self, contents: Contents) -> list[Clue]:
        """Give a room on the way its share of the clues, which are handed back. The first room has one."""
        progress, clues = self.progress, self.story.situation.clues
        if progress.reached:
            return []
        if any(choice.role for choice in contents.encounters):
            contents.notes.append(Detail(text=phrase("villain-falls-back")))
        if (contents.brief or not beats.is_safe(contents)) and 1 < self.number < self.horizon - 1:
            return []
        due = min(-(-self.number * len(clues) // max(self.horizon - 1, 1)), len(clues))
        due = min(max(due, progress.clues + contents.wants_clue), len(clues))
        left = [turn for turn in range(progress.clues, len(clues)) if turn not in progress.early_clues]
        early = [turn for turn in left if turn >= due and contents.rank_in(clues[turn].at) == 0]
        found = [clues[turn] for turn in left if turn < due or turn in early]
        progress.clues, progress.early_clues = due, [*progress.early_clues, *early]
        for clue in found:
            beats.put_clue(contents, clue)
        return found
