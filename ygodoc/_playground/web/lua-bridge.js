// Lua's C API from wasmoon, for worker/wasm_lua.py. Only primitives cross to Python, so there are no proxies to free.
//
// nil is undefined, and booleans and small integers are themselves. Any other value is a string after a tag:
// s a Lua string, one byte to a character; i a large integer; f a float; r a value that Lua's registry holds;
// p a Python object. Python's answer to a call may also be e, an exception, or m, the values given to `many`.
const REGISTRY = -1001000;
const GLOBALS = 2n;
const [BOOLEAN, NUMBER, STRING] = [1, 3, 4];
const ALL_RESULTS = -1;
const SPARE_SLOTS = 4;
const CHARACTERS_A_CALL = 8192;

export function luaBridge(lua) {
  const states = new Map();
  const size = lua._malloc(4);
  let dispatch, results;

  function readText(L, index) {
    const start = lua._lua_tolstring(L, index, size);
    const end = start + lua.HEAPU32[size >> 2];
    let text = "";
    for (let at = start; at < end; at += CHARACTERS_A_CALL) {
      text += String.fromCharCode.apply(null, lua.HEAPU8.subarray(at, Math.min(end, at + CHARACTERS_A_CALL)));
    }
    return text;
  }

  function pushText(L, text) {
    const start = lua._malloc(text.length + 1);
    const heap = lua.HEAPU8;
    for (let at = 0; at < text.length; at++) heap[start + at] = text.charCodeAt(at);
    lua._lua_pushlstring(L, start, text.length);
    lua._free(start);
  }

  function read(L, state, index) {
    const type = lua._lua_type(L, index);
    if (type < BOOLEAN) return undefined;
    if (type === BOOLEAN) return Boolean(lua._lua_toboolean(L, index));
    if (type === STRING) return "s" + readText(L, index);
    if (type === NUMBER) {
      if (!lua._lua_isinteger(L, index)) return "f" + lua._lua_tonumberx(L, index, 0);
      const exact = lua._lua_tointegerx(L, index, 0);
      return Number.isSafeInteger(Number(exact)) ? Number(exact) : "i" + exact;
    }
    const address = lua._lua_topointer(L, index);
    if (!state.tokens.has(address)) {
      lua._lua_pushvalue(L, index);
      state.tokens.set(address, "r" + lua._luaL_ref(L, REGISTRY));
    }
    return state.tokens.get(address);
  }

  function push(L, state, value) {
    if (value === undefined) return lua._lua_pushnil(L);
    if (typeof value === "boolean") return lua._lua_pushboolean(L, Number(value));
    if (typeof value !== "string") return lua._lua_pushinteger(L, BigInt(value));
    const [tag, rest] = [value[0], value.slice(1)];
    if (tag === "s") return pushText(L, rest);
    if (tag === "f") return lua._lua_pushnumber(L, Number(rest));
    if (tag === "i") return lua._lua_pushinteger(L, BigInt(rest));
    if (tag === "r") return lua._lua_rawgeti(L, REGISTRY, BigInt(rest));
    if (state.objects.has(value)) return lua._lua_rawgeti(L, REGISTRY, state.objects.get(value));
    state.tokens.set(lua._lua_newuserdatauv(L, 1, 0), value);
    lua._lua_rawgeti(L, REGISTRY, state.metatable);
    lua._lua_setmetatable(L, -2);
    lua._lua_pushvalue(L, -1);
    state.objects.set(value, BigInt(lua._luaL_ref(L, REGISTRY)));
  }

  function pushAll(L, state, values) {
    lua._lua_checkstack(L, values.length + SPARE_SLOTS);
    for (const value of values) push(L, state, value);
    return values.length;
  }

  function readAbove(L, state, base) {
    const values = [];
    lua._lua_checkstack(L, SPARE_SLOTS);
    for (let index = base + 1, top = lua._lua_gettop(L); index <= top; index++) values.push(read(L, state, index));
    return values;
  }

  // Python has returned before lua_error is called, so Lua never unwinds a Python frame.
  const callPython = lua.addFunction((L) => {
    const state = states.get(L);
    if (!state) return 0; // A finalizer, as the state closes.
    const result = dispatch(L, ...readAbove(L, state, 0));
    if (result === "m") return pushAll(L, state, results);
    const isError = typeof result === "string" && result[0] === "e";
    push(L, state, isError ? "p" + result.slice(1) : result);
    return isError ? lua._lua_error(L) : 1;
  }, "ii");

  return {
    connect(python) {
      dispatch = python;
    },
    many(...values) {
      results = values;
    },
    open() {
      const L = lua._luaL_newstate();
      lua._luaL_openlibs(L);
      lua._lua_createtable(L, 0, 1);
      pushText(L, "__call");
      lua._lua_pushcclosure(L, callPython, 0);
      lua._lua_rawset(L, -3);
      states.set(L, { tokens: new Map(), objects: new Map(), metatable: BigInt(lua._luaL_ref(L, REGISTRY)) });
      return L;
    },
    close(L) {
      states.delete(L);
      lua._lua_close(L);
    },
    // Lua's own `load`.
    loader(L) {
      lua._lua_rawgeti(L, REGISTRY, GLOBALS);
      pushText(L, "load");
      lua._lua_rawget(L, -2);
      const load = read(L, states.get(L), -1);
      lua._lua_settop(L, -3);
      return load;
    },
    // A lone result, or else a list of Lua's status and the results.
    call(L, ...functionAndArguments) {
      const [state, base] = [states.get(L), lua._lua_gettop(L)];
      const status = lua._lua_pcallk(L, pushAll(L, state, functionAndArguments) - 1, ALL_RESULTS, 0, 0, 0);
      const values = readAbove(L, state, base);
      lua._lua_settop(L, base);
      return status || values.length > 1 ? [status, ...values] : values[0];
    },
  };
}
