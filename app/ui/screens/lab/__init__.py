"""The lab: one module for each view."""
