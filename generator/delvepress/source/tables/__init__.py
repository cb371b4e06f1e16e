"""Random tables as people keep them: inline, in notes, in spreadsheets, in Foundry."""
