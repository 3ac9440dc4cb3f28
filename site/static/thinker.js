// Runs the engine's long jobs in a worker, one at a time, so that the page never waits for them.

/**
 * @typedef {object} Job
 * @property {string} text
 * @property {(percent: number) => void} progress
 * @property {(reply: string) => void} done called with an empty reply if the worker fails
 */

/** The worker's own script, which follows Go's runtime. It is turned to text, so it can use nothing else here. */
function serve() {
  onmessage = async (/** @type {MessageEvent<WebAssembly.Module>} */ { data: module }) => {
    const go = new Go();
    go.run(await WebAssembly.instantiate(module, go.importObject)).finally(() => reportError(new Error("The engine stopped.")));
  };
}

/** @type {Job[]} */
const queue = [];
/** @type {Promise<Worker> | undefined} */
let worker;

/** @type {{ module: WebAssembly.Module, runtime: () => Promise<string> }} */
let program;

/** @param {typeof program} compiled */
export function thinkWith(compiled) {
  program = compiled;
}

/** @returns {Promise<Worker>} once it is ready for a job */
async function startWorker() {
  // A blob serves the site and the single file alike, and the compiled module needs no second download.
  const address = URL.createObjectURL(new Blob([await program.runtime(), `;(${serve})()`], { type: "text/javascript" }));
  const started = new Worker(address);
  started.postMessage(program.module);
  return new Promise((resolve, reject) => {
    started.onmessage = () => resolve(started);
    started.onerror = reject;
  }).finally(() => URL.revokeObjectURL(address));
}

/** A busy worker reads no messages, so the only way to stop it is to end it. */
function dismissWorker() {
  worker?.then((started) => started.terminate(), () => {});
  worker = undefined;
}

/**
 * @param {Job} job
 * @param {string} reply
 */
function finish(job, reply) {
  if (queue[0] !== job) return;
  if (!reply) dismissWorker();
  queue.shift();
  runFirst();
  job.done(reply);
}

async function runFirst() {
  const [job] = queue;
  if (!job) return;
  try {
    const started = await (worker ??= startWorker());
    if (queue[0] !== job) return;
    started.onmessage = ({ data }) => (typeof data === "string" ? finish(job, data) : queue[0] === job && job.progress(data));
    started.onerror = () => finish(job, "");
    started.postMessage(job.text);
  } catch {
    finish(job, "");
  }
}

/** Drops every job, for a program that can no longer take replies. */
export function stopThinking() {
  queue.length = 0;
  dismissWorker();
}

/** @type {Think} */
export function think(text, progress, done) {
  const job = { text, progress, done };
  if (queue.push(job) === 1) runFirst();
  return () => {
    const place = queue.indexOf(job);
    if (place >= 0) queue.splice(place, 1);
    if (place !== 0) return;
    dismissWorker();
    runFirst();
  };
}
