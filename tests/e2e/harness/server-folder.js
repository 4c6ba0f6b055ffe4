// A server's working folder: a flat world on the loopback address, which reports to nobody.

import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const properties = (port, kind) => `server-ip=127.0.0.1
server-port=${port}
online-mode=false
snooper-enabled=false
use-native-transport=false
level-type=FLAT
generator-settings=${kind.flatLayers}
level-seed=1
generate-structures=false
allow-nether=false
allow-flight=true
pause-when-empty-seconds=-1
max-tick-time=-1
spawn-protection=0
network-compression-threshold=-1
view-distance=${kind.viewDistance ?? 3}
simulation-distance=3
sync-chunk-writes=false
enforce-secure-profile=false
announce-player-achievements=false
`;

const FIXED_FILES = {
  // scripts/e2e gets this far only with --accept-eula.
  'eula.txt': 'eula=true\n',
  'bukkit.yml': `settings: {allow-end: false, connection-throttle: -1}
ticks-per: {autosave: 0, animal-spawns: 0, monster-spawns: 0, water-spawns: 0, ambient-spawns: 0}
`,
  // Bots say "sync" twice a tick, which would count as spam. Some servers take a teleport for too quick a move.
  'spigot.yml': `settings: {restart-on-crash: false, timeout-time: 600, moved-too-quickly-multiplier: 1000000}
commands: {spam-exclusions: [sync, /]}
`,
  // For the server's own reports, and those of the plugins that --with adds.
  'plugins/PlaceholderAPI/config.yml': 'check_updates: false\ncloud_enabled: false\n',
  'plugins/PluginMetrics/config.yml': 'opt-out: true\nguid: none\n',
  'plugins/bStats/config.yml': 'enabled: false\nserverUuid: 00000000-0000-0000-0000-000000000000\n',
};

/** Sets the folder up, keeping an earlier start's data. `plugins` maps a file name to the jar to copy. */
export function prepareFolder(folder, { port, kind, plugins }) {
  const newWorldFiles = existsSync(path.join(folder, 'world')) ? {} : kind.newWorldFiles;
  const files = { ...FIXED_FILES, ...kind.files, ...newWorldFiles, 'server.properties': properties(port, kind) };
  for (const [name, text] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  const pluginFolder = path.join(folder, 'plugins');
  for (const name of readdirSync(pluginFolder).filter((entry) => entry.endsWith('.jar'))) {
    rmSync(path.join(pluginFolder, name));
  }
  for (const [name, jar] of Object.entries(plugins)) {
    copyFileSync(jar, path.join(pluginFolder, name));
  }
}
