"""The Python that runs in the browser. It runs natively too, where the tests use it."""
