"""Clean speech with its words, gathered once for every model. See docs/adapters.md."""
