"""The playground: the engine, the runner, the checker and the board in a reader's browser."""
