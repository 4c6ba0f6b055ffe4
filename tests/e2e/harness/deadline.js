/** Generous, because it only ends a run that has already gone wrong. No check depends on real time. */
export const PATIENCE_MS = 60_000;
/** A modern server takes a minute to start on a busy machine. */
export const START_PATIENCE_MS = 300_000;

/** Settles as `promise` does, or rejects once it is clear that it never will. */
export function withDeadline(promise, what, patienceMs = PATIENCE_MS) {
  let timer;
  const deadline = new Promise((resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`timed out waiting for ${what}`)), patienceMs);
  });
  return Promise.race([promise, deadline]).finally(() => clearTimeout(timer));
}
