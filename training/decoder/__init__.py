"""Teaches an adapted model's decoder the narrator's questions. See docs/adapters.md."""
