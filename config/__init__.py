"""The shipped YAML files, and the loader that turns any such file into a catalog."""
