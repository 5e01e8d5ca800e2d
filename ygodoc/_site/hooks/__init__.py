"""What Sphinx calls: the directives, the domain and the handlers of its events."""
