// Loads the parts that the bundler has split from the main module: `screens`, `ai` and `friends`. See src/platform/parts.rs.
// A part is one module or more, which share the main module's memory and add their functions to its table.
/* global download, DOWNLOAD_PATIENCE_MS, wasm_bindgen */
/* exported parts, partLoaders */

const parts = (() => {
  /**
   * Each part's modules, from the moment that they are asked for.
   * @type {Map<string, Promise<WebAssembly.Module[]>>}
   */
  const byName = new Map();
  /**
   * Two parts may share a module.
   * @type {Map<string, Promise<WebAssembly.Module>>}
   */
  const byUrl = new Map();
  /**
   * A second instance of a module would put its variables back to their first values.
   * @type {Map<WebAssembly.Module, Promise<unknown>>}
   */
  const instances = new Map();
  /** @type {Record<string, WebAssembly.Module[]>} */
  const loaded = {};
  /** @type {Downloads["parts"]} */
  let files = {};

  /**
   * Makes a thing once. A failure is forgotten, so that the next call really tries again.
   * @template Key, Value
   * @param {Map<Key, Promise<Value>>} made
   * @param {Key} key
   * @param {() => Promise<Value>} make
   */
  function once(made, key, make) {
    const known = made.get(key);
    if (known) return known;
    const making = make();
    made.set(key, making);
    making.catch(() => made.delete(key));
    return making;
  }

  /** @param {SizedFile} file */
  function compile(file) {
    return once(byUrl, file.url, async () => WebAssembly.compile(await download(file, DOWNLOAD_PATIENCE_MS)));
  }

  /** @param {string} name */
  function modulesOf(name) {
    return once(byName, name, () => Promise.all(files[name].map(compile)));
  }

  return {
    /** The modules of each part that is running. */
    loaded,

    /** @param {Downloads["parts"]} list Where the page downloads each part. */
    findAt(list) {
      files = list;
    },

    /**
     * The worker downloads nothing, and is given what the page has compiled.
     * @param {string} name
     * @param {WebAssembly.Module[]} modules
     */
    provide(name, modules) {
      byName.set(name, Promise.resolve(modules));
    },

    /**
     * Gets a part ready ahead of need. Nobody is waiting for it, so nobody is told if that fails.
     * @param {string} name
     */
    prefetch(name) {
      modulesOf(name).catch(() => {});
    },

    /** @param {string} name */
    async load(name) {
      // Once the main module is running, this only returns its exports.
      const imports = { __wasm_split: wasm_bindgen.initSync() };
      const modules = await modulesOf(name);
      for (const module of modules) await once(instances, module, () => WebAssembly.instantiate(module, imports));
      loaded[name] = modules;
    },
  };
})();

/** What the main module imports for `#[wasm_split]`. The bundler has wasm-bindgen's script call this. */
function partLoaders() {
  /**
   * @param {string} name
   * @returns {(callback: number, context: number) => void} `callback` is a function's place in the module's table.
   */
  function loaderOf(name) {
    return async (callback, context) => {
      const isLoaded = await parts.load(name).then(
        () => true,
        () => false,
      );
      wasm_bindgen.initSync().__indirect_function_table.get(callback)(context, isLoaded);
    };
  }
  return {
    __wasm_split_load_screens: loaderOf("screens"),
    __wasm_split_load_ai: loaderOf("ai"),
    __wasm_split_load_friends: loaderOf("friends"),
  };
}
