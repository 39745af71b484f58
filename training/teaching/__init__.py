"""Teaches both halves of an adapted model the narrator's questions. See docs/adapters.md."""
