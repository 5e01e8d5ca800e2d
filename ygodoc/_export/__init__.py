"""The definition, written out for editors and other tools."""
