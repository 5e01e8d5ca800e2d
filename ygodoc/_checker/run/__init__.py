"""One run of the command: finds the files, and shares them out among processes."""
