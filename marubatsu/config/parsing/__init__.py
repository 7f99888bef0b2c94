"""From the bytes of a YAML file to typed settings, with each problem's file and line."""
