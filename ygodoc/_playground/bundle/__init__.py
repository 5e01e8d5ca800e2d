"""Makes the files that a site needs to run ygodoc in a browser."""
