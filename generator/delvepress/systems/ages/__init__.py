"""An underworld with a history: eleven ages played out on a side-view sheet."""
