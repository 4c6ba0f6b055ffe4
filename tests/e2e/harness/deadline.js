/** Generous, because it only ends a run that has already gone wrong. No check depends on real time. */
export const PATIENCE_MS = 60_000;

/** Settles as `promise` does, or rejects once it is clear that it never will. */
export function withDeadline(promise, what) {
  let timer;
  const deadline = new Promise((resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`timed out waiting for ${what}`)), PATIENCE_MS);
  });
  return Promise.race([promise, deadline]).finally(() => clearTimeout(timer));
}
