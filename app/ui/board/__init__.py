"""The board widget: where its cells lie, how it is drawn, and the cheater's effects."""
