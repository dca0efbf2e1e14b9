// What the bundler puts in front of the scripts.

declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  think(job: Uint8Array): Uint8Array;
};
declare const RELEASE: string;
declare const FILES: string[];
