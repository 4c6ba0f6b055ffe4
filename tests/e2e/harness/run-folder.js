// The temporary folder of one run on a real server.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Returns `{folder, logFile}`. The folder goes when the process ends well, and is kept after a failure. */
export function createRunFolder(name) {
  const folder = mkdtempSync(path.join(os.tmpdir(), `nativekb-${name}-`));
  const logFile = path.join(folder, 'console.log');
  writeFileSync(logFile, '');
  // A signal alone would skip the exit handlers, and one of those kills the server.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
  }
  process.on('exit', (status) => {
    if (status === 0) {
      rmSync(folder, { recursive: true });
    } else {
      console.error(`The server's log is kept in ${logFile}`);
    }
  });
  return { folder, logFile };
}
