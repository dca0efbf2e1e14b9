// The worker in which the AI thinks. It runs the same script and the same modules as the page.
/* global parts, wasm_bindgen */
/* exported startWorker, runAsWorker */

/**
 * Runs in the page, once the AI part is loaded.
 * @param {HTMLScriptElement} script
 * @param {WebAssembly.Module} main
 */
function startWorker(script, main) {
  // The single file's script has no address.
  const url = script.src || URL.createObjectURL(new Blob([script.text], { type: "text/javascript" }));
  const worker = new Worker(url);
  worker.postMessage({ main, ai: parts.loaded.ai });
  return worker;
}

/** The first message has the modules, and each one after it a job. */
function runAsWorker() {
  let lastJob = Promise.resolve();

  /** @param {Uint8Array} job */
  async function answer(job) {
    // On anything but an answer, the page does without the worker.
    postMessage(await wasm_bindgen.think(job).catch(() => null));
  }

  addEventListener("message", ({ data }) => {
    if (data instanceof Uint8Array) {
      // The page expects the answers in the order of the jobs.
      lastJob = lastJob.then(() => answer(data));
    } else {
      parts.provide("ai", data.ai);
      wasm_bindgen.initSync({ module: data.main });
    }
  });
}
