const STALL_LIMIT_MS = 30_000;

/**
 * Fetches a gzipped file, and gives up if nothing arrives for a long time.
 * @param {string} address
 * @returns {Promise<Response>} its inflated content
 */
export async function download(address) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(new Error("The download stalled.")), STALL_LIMIT_MS);
  let timer = watch();
  try {
    const response = await fetch(address, { signal: stalled.signal, priority: "low" });
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
    const progress = new TransformStream({
      transform(chunk, onward) {
        clearTimeout(timer);
        timer = watch();
        onward.enqueue(chunk);
      },
    });
    return inflate(new Uint8Array(await new Response(response.body.pipeThrough(progress)).arrayBuffer()));
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Some hosts inflate a .gz file on the way, and most do not.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Response}
 */
export function inflate(bytes) {
  const file = new Response(bytes);
  return bytes[0] === 0x1f && bytes[1] === 0x8b ? new Response(file.body?.pipeThrough(new DecompressionStream("gzip"))) : file;
}
