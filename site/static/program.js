/**
 * Runs a Go program. Its runtime notices a panic, but not a trap or an exception that passes
 * through Go's frames, after which the program can only go wrong. Here that is an exit too.
 * Go offers no hook for it but its private _resume. TestAnExceptionThroughTheProgramRestartsIt fails without this.
 * @param {Go} go
 * @param {WebAssembly.Instance} instance
 * @returns {Promise<void>} settled once the program has died
 */
export function runProgram(go, instance) {
  return new Promise((resolve, reject) => {
    const resume = go._resume;
    go._resume = () => {
      try {
        resume.call(go);
      } catch (cause) {
        if (!go.exited) {
          go.exited = true;
          go.exit(2);
          resolve();
        }
        throw cause;
      }
    };
    go.run(instance).then(resolve, reject);
  });
}
