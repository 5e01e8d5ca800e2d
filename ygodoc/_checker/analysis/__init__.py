"""Works out what a script means, once for all the rules that ask. Nothing here reports a fault."""
