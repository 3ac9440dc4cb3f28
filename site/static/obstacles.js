// What keeps the engine from running in this browser, however often it is tried.

import { say } from "./say.js";

/** Its message names the cause and the way out. */
export class Obstacle extends Error {
  name = "Obstacle";
}

/**
 * Throws before anything is downloaded in vain.
 * @param {string} [wayRound] what the reader can do about a policy
 */
export function needWebAssembly(wayRound = "") {
  if (typeof WebAssembly !== "object") {
    throw new Obstacle(
      say("WebAssembly is turned off in this browser. In Lockdown Mode, exclude this site in Safari’s website settings. On a school or work device, ask whoever manages it, or use another browser."),
    );
  }
  try {
    new WebAssembly.Module(new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0])); // an empty one
  } catch {
    throw new Obstacle(say("A security policy on this page forbids WebAssembly. Ask whoever runs the site to allow 'wasm-unsafe-eval'. {wayRound}", { wayRound }).trim());
  }
}

/** @returns {DecompressionStream} */
export function gzipReader() {
  if (typeof DecompressionStream !== "function") throw new Obstacle(say("This browser is too old to unpack the download. Update it, or use another."));
  return new DecompressionStream("gzip");
}
