"""An API reference and guides for YGOPro card scripting, with every example run."""
