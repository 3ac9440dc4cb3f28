import { compile, download } from "./download.js";

/** @returns {Promise<void>} */
const nextTask = () => new Promise((done) => setTimeout(done));

/** Starts wasm/qr, which sets window.lastStoneQR. Code is compiled as it first runs, so each step gets a task of its own, to let a tap in. */
export async function loadEncoder() {
  const go = new Go();
  const instance = await WebAssembly.instantiate(await download(ENCODER, compile), go.importObject);
  await nextTask();
  go.run(instance);
  await nextTask();
  window.lastStoneQR("");
  await nextTask();
}
