"""Speaks to a defense in another process or behind a URL. schemas/protocol.yaml defines the messages."""
