"""Checks what the pages say, and runs their examples."""
