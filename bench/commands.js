// How long /kb holds the server's thread when knockback.yml has 5 MB. It runs on the tests' stand-in host.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const LIMIT_MS = 5;
const SHIM_TESTS = fileURLToPath(new URL('../tests/shim', import.meta.url));
/** Only the plugin's reflection names it, so javac would leave it out. */
const FOUND_BY_NAME = join(SHIM_TESTS, 'net/md_5/bungee/api/chat/TextComponent.java');
const MAIN = fileURLToPath(new URL('commands/CommandTimes.java', import.meta.url));
const NETTY = ['common', 'buffer', 'transport', 'resolver'].map((part) => `/usr/share/java/netty-${part}.jar`);

export function measureCommands(build) {
  const folder = mkdtempSync(join(tmpdir(), 'nativekb-bench-'));
  const classpath = [folder, join(build, 'NativeKB.jar'), join(build, 'java/bukkit'), ...NETTY].join(delimiter);
  const sources = ['-sourcepath', SHIM_TESTS, MAIN, FOUND_BY_NAME];
  const options = { encoding: 'utf8', stdio: ['ignore', 'pipe', 2] };
  try {
    execFileSync('javac', ['-encoding', 'UTF-8', '-proc:none', '-cp', classpath, '-d', folder, ...sources], options);
    return JSON.parse(execFileSync('java', ['-cp', classpath, 'CommandTimes', join(folder, 'plugin')], options));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const COMMAND_RATIOS = {
  command_held_over_5_ms: "the longest that /kb holds the server's thread, with 5 MB",
  edit_whole_over_held: "all of /kb set, over its part on the server's thread",
};

export function commandRatios(commands) {
  const worst = Math.max(...Object.values(commands).map((times) => times.worst_held_ms));
  const edit = commands['set new horizontal 0.5'];
  return { command_held_over_5_ms: worst / LIMIT_MS, edit_whole_over_held: edit.whole_ms / edit.held_ms };
}

export function printCommands(commands) {
  console.log(`${'/kb, with a 5 MB file'.padEnd(28)}    held ms   at worst   whole ms`);
  for (const [name, times] of Object.entries(commands)) {
    const cells = [times.held_ms, times.worst_held_ms, times.whole_ms].map((ms) => ms.toFixed(2).padStart(9));
    console.log([name.padEnd(28), ...cells].join('  '));
  }
}
