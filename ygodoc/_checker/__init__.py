"""`ygodoc check`: finds mistakes in card scripts.

Each folder is a stage, and imports only those before it: `lua`, `knowledge`, `analysis`, `rules`, `checking`,
`run` and `reports`. All up to `checking` works on a script in memory, with no files and no processes.
"""
