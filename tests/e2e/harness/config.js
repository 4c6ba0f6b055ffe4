// Edits knockback.yml as an admin does.

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export const RELOADED = /Reloaded knockback\.yml/;
export const REFUSED = /Nothing changed/;

export const configFile = (stage) => path.join(stage.server.folder, 'plugins', 'NativeKB', 'knockback.yml');

export function readConfig(stage) {
  return readFileSync(configFile(stage), 'utf8');
}

export function writeConfig(stage, text) {
  writeFileSync(configFile(stage), text);
}

/** Returns the console's answer, whichever it is. */
export function reloadConfig(stage) {
  return stage.typeInConsole('kb reload', new RegExp(`${RELOADED.source}|${REFUSED.source}`));
}

/** Puts a good configuration in force, and returns the console's answer. */
export async function useConfig(stage, text) {
  writeConfig(stage, text);
  const answer = await reloadConfig(stage);
  if (!answer.some((line) => RELOADED.test(line))) {
    throw new Error(`/kb reload did not take a good configuration:\n${answer.join('\n')}`);
  }
  return answer;
}
