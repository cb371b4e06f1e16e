"""What runs between the two ends of a work."""

from delvepress import grammar
from delvepress.source.works import Work


def run_of(work: Work) -> str:
    """The name of what joins its ends. Sight, sound and habit have none."""
    if work.by is not None:
        return work.by
    texts = [grammar.plain(text).lower() for text in (work.cause, work.effect)]
    heads = [grammar.heading(it).lower() for it in (work.cause, work.effect)]
    named = [found[0] for head in heads if (found := grammar.pattern("names-a-run").search(head))]
    # A bell's rope or a cupboard's hatch may go nowhere, so the far end must have it too.
    named += [
        found[0]
        for head, other in zip(heads, reversed(texts), strict=True)
        if (found := grammar.pattern("may-name-a-run").search(head)) and found[1] in other
    ]
    if named:
        return max(named, key=lambda name: " " in name)
    told = (found[0] for text in texts if (found := grammar.pattern("tells-of-a-run").search(text)))
    return next(told, "")
