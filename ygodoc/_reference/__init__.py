"""The reference as other programs meet it: the address of each entry, and `api.json`."""
