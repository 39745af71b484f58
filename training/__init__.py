"""Makes the adapters in `voice_narrator/hearing/adapters`. See docs/adapters.md."""
