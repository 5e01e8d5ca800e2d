"""What a script is compared with: the API, the helper scripts and the rows of the cards."""
