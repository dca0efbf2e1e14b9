// Downloads a file whose size is known, for the page and for its service worker.
/* exported download, DOWNLOAD_PATIENCE_MS */

const DOWNLOAD_PATIENCE_MS = 20_000;

/**
 * The whole file. With `patienceMs`, a download fails if nothing comes for that long, however slow it is otherwise.
 * @param {SizedFile} file
 * @param {number} [patienceMs]
 */
async function download({ url, size }, patienceMs) {
  const first = await fetchBytes(url, "default", patienceMs);
  if (first.bytes.length === size) return first.bytes;
  // That was a part of the file, or a page in its place, and the browser's cache might keep it for good.
  const second = await fetchBytes(url, "reload", patienceMs);
  if (second.bytes.length === size) return second.bytes;
  throw new Error(second.response.ok ? "Not the whole file" : `HTTP ${second.response.status}`);
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @param {number} [patienceMs]
 */
async function fetchBytes(url, cache, patienceMs) {
  const controller = new AbortController();
  let deadline = 0;
  function waitAnew() {
    clearTimeout(deadline);
    if (patienceMs) deadline = setTimeout(() => controller.abort(), patienceMs);
  }
  try {
    waitAnew();
    const response = await fetch(url, { cache, signal: controller.signal });
    return { response, bytes: await readBody(response, waitAnew) };
  } finally {
    clearTimeout(deadline);
  }
}

/**
 * @param {Response} response
 * @param {() => void} onProgress
 */
async function readBody(response, onProgress) {
  const reader = response.body?.getReader();
  const chunks = [];
  while (reader) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    onProgress();
  }
  return joinChunks(chunks);
}

/**
 * A Blob could do this, but would take the bytes through another process.
 * @param {Uint8Array[]} chunks
 */
function joinChunks(chunks) {
  const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}
