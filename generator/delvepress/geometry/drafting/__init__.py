"""A small dug site, drawn whole as an author would draw it, from what each room opens off."""
