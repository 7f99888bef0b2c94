"""Games between people: on one device, or by link."""
