format: 1
topic: Libraries (KoishiPro)
summary: Run another file of Lua, so that several cards can share its functions.
functions:
  - name: Duel.LoadScript
    source: koishipro
    summary: Runs a file of the script folder.
    description: >-
      The file runs again at every call, so a library should start with `Kiln=Kiln or {}`. Its top level may not act
      on the duel. An error in it is logged, and the caller goes on. While a card's script is loading, `GetID` in the
      library gives that card.
    mistake: A misspelt name raises no error. The call returns false, and the library's table is nil further down.
    params:
      - {name: file, type: string, description: "Its path from the script folder, with `.lua`."}
    returns:
      - {name: loaded, type: boolean, description: False if there is no such file or it raised an error.}
    related: [require, dofile]
  - name: dofile
    source: koishipro
    summary: Runs a file, and gives what it returns.
    description: >-
      Only a core that was built with all of Lua's libraries has it. A missing file, or an error in the file, is an
      error of the caller's, so `pcall` can catch it.
    params:
      - name: path
        type: string
        description: From the game's folder, so it starts with `expansions/script/` or `script/`.
    returns:
      - {name: "...", type: any, description: Whatever the file returns.}
    related: [Duel.LoadScript, loadfile]
  - name: loadfile
    source: koishipro
    summary: Compiles a file without running it.
    description: Only a core that was built with all of Lua's libraries has it.
    params:
      - {name: path, type: string, description: "From the game's folder, as for `dofile`."}
      - {name: mode, type: string, optional: true, nullable: true, description: ygodoc loads only text whatever this says.}
      - {name: env, type: table, optional: true, description: The table that the file gets for its globals.}
    returns:
      - {name: chunk, type: function, nullable: true, description: Runs the file. Nil if it is missing or is not Lua.}
      - {name: problem, type: string, optional: true, description: Why there is no function.}
    related: [dofile]
  - name: require
    source: koishipro
    summary: Runs a file once in a duel, and remembers what it returns.
    description: >-
      Only a core that was built with all of Lua's libraries has it. It goes by the spelling, so `"script/kiln"` and
      `"expansions/script/kiln"` each run the file once.
    mistake: Writing `.lua`. Each dot stands for a folder, so the file is not found.
    params:
      - {name: module, type: string, description: "The path from the game's folder, without `.lua`."}
    returns:
      - {name: value, type: any, description: "What the file returned, or true if that was nothing."}
    related: [Duel.LoadScript]
variables:
  - name: aux.PreloadUds
    source: koishipro
    type: function
    nullable: true
    summary: A function of yours that the core calls once, before it makes the first card.
    description: >-
      Define it in `special.lua`, and register a house rule's effects in it with `Duel.RegisterEffect`. It gets no
      arguments and may not act on the duel. The Decks are still empty, so wait for an event to look at cards.
  - name: coroutine
    source: koishipro
    type: table
    summary: Lua's library of coroutines, which the plain client leaves out.
    description: ygodoc's engine lacks it, so a duel that calls one of its functions needs KoishiPro's core.
