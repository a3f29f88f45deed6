// Scripts for `page.addInitScript` that come between the page and WebAssembly.

/** Lists the page's wasm instances in `instances`. */
export function watchInstances() {
  globalThis.instances = [];
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
      const made = await instantiate(...args);
      globalThis.instances.push(made.instance ?? made);
      return made;
    };
  }
}

export function lackSimd() {
  const refuse = () => Promise.reject(new WebAssembly.CompileError("invalid opcode 0xfd"));
  Object.assign(WebAssembly, { instantiate: refuse, instantiateStreaming: refuse });
}
