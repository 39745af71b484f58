"""Teaches a taught model's encoder to hear the same through a din. See docs/adapters.md."""
