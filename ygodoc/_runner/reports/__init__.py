"""Results as text, for CI services, and as coverage."""
