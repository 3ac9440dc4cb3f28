import { gzipReader } from "./obstacles.js";
import { say } from "./say.js";

const STALL_LIMIT_MS = 30_000;

/** The header by which the service worker marks a file that it has stored inflated. */
export const INFLATED = "X-Inflated";

/**
 * Fetches a gzipped file, and gives up if nothing arrives for a long time.
 * @template T
 * @param {string} address
 * @param {(content: Response) => Promise<T>} read takes the inflated content as it comes
 * @returns {Promise<T>}
 */
export async function download(address, read) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(new Error(say("The download stalled."))), STALL_LIMIT_MS);
  let timer = watch();
  try {
    const response = await fetch(address, { signal: stalled.signal, priority: "low" });
    if (!response.ok || !response.body) throw new Error(say("The server answered {status}.", { status: response.status }));
    if (response.headers.has(INFLATED)) return await read(response);
    const progress = new TransformStream({
      transform(chunk, onward) {
        clearTimeout(timer);
        timer = watch();
        onward.enqueue(chunk);
      },
      flush: () => clearTimeout(timer),
    });
    return await read(await inflate(response.body.pipeThrough(progress)));
  } catch (cause) {
    throw stalled.signal.reason ?? cause;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Response} content
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(content) {
  // What is stored is all there at once, and streaming it would only keep the page's thread busy.
  return content.headers.has(INFLATED) ? WebAssembly.compile(await content.arrayBuffer()) : WebAssembly.compileStreaming(content);
}

/**
 * Some hosts inflate a .gz file on the way, and most do not. Neither a module nor a page starts with gzip's first byte.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} file
 * @returns {Promise<Response>} with the type that compiling it asks for
 */
export async function inflate(file) {
  const [start, whole] = file.tee();
  const reader = start.getReader();
  const isPacked = (await reader.read()).value?.[0] === 0x1f;
  reader.cancel().catch(() => {}); // a failure reaches whoever reads the whole
  return new Response(isPacked ? whole.pipeThrough(gzipReader()) : whole, { headers: { "Content-Type": "application/wasm" } });
}
