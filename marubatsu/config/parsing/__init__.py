"""From the bytes of a YAML file to typed settings, with each fault's file and line."""
