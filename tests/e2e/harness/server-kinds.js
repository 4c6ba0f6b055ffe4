// How each kind of server is set up and what it cannot do. The keys are what inspect/ServerKind.java prints.

const EVERY_OTHER_LACKS = {
  regions: 'only Folia has regions',
  ownCommand: 'this server has no /kb of its own',
  spears: 'spears came with 1.21.11',
  waveEvent: "a mace's wave has no event here",
};
const OLD_API_LACKS = {
  ...EVERY_OTHER_LACKS,
  newGame: 'this version of the game has no such thing',
  tickRate: 'this server has one tick rate',
  knockbackEvent: 'this server has no knockback event',
};
const without = (lacks, need) => Object.fromEntries(Object.entries(lacks).filter(([key]) => key !== need));

const SPIGOT_1_8 = {
  name: 'Spigot 1.8',
  /** The rules of the fight: `modern` has the attack charge, shields and sweeps. */
  combat: 'legacy',
  /** The order of the tick: `modern` moves a player once before it sends a projectile's or a mob's push. */
  tickOrder: 'legacy',
  /** Picks among what bare servers do. See forServer(). */
  family: 'legacy',
  /** The label that reaches the plugin's command. */
  label: 'kb',
  hookType: 'FISHING_HOOK',
  /** The probe's class for this server, and the sources in probe/platform/ that it needs. */
  platform: 'Legacy',
  platformSources: ['Legacy', 'LegacyNpc', 'EndOfTick'],
  arguments: ['--nojline'],
  files: { 'plugins/PluginMetrics/config.yml': 'opt-out: true\nguid: none\n' },
  flatLayers: '',
  reloadCommand: 'reload',
  /** Maps what a scene may need to the reason that it is missing. */
  lacks: { ...OLD_API_LACKS, modernCombat: '1.8 has no such thing' },
};

const BSTATS_OFF = { 'plugins/bStats/config.yml': 'enabled: false\nserverUuid: none\n' };

// Every setting but its reports to the outside is the fork's default.
const WIND = {
  ...SPIGOT_1_8,
  name: 'WindSpigot',
  family: 'wind',
  label: 'nativekb',
  files: { ...SPIGOT_1_8.files, ...BSTATS_OFF, 'windspigot.yml': 'settings:\n  statistics: false\n' },
  lacks: { ...without(SPIGOT_1_8.lacks, 'ownCommand'), serverReload: 'WindSpigot has /reload switched off' },
};

const CRAFTBUKKIT_1_12 = {
  ...SPIGOT_1_8,
  name: 'CraftBukkit 1.12',
  combat: 'modern',
  family: 'middle',
  files: { ...SPIGOT_1_8.files, ...BSTATS_OFF },
  lacks: { ...OLD_API_LACKS, buttons: 'CraftBukkit has no buttons in chat' },
};

// The world starts at -64, and its floor has to be where 1.8 has it.
const LAYERS = [{ block: 'dirt', height: 67 }, { block: 'grass_block', height: 1 }];
// Ticks follow each other at once, so bots send packets far faster than a player may.
const PAPER_GLOBAL = `_version: 29
spark: {enabled: false}
update-checker: {enabled: false}
packet-limiter: {all-packets: {interval: 7, max-packet-rate: 1000000}}
spam-limiter: {incoming-packet-threshold: 0}
`;

const PAPER = {
  name: 'Paper 1.21',
  combat: 'modern',
  tickOrder: 'modern',
  family: 'modern',
  label: 'kb',
  hookType: 'FISHING_BOBBER',
  platform: 'Paper',
  platformSources: ['Paper', 'Modern', 'ModernNpc'],
  arguments: ['--nojline', '--nogui'],
  files: { ...BSTATS_OFF, 'config/paper-global.yml': PAPER_GLOBAL },
  flatLayers: JSON.stringify({ biome: 'plains', layers: LAYERS }),
  reloadCommand: 'bukkit:reload confirm',
  lacks: EVERY_OTHER_LACKS,
};

const PAPER_26 = {
  ...PAPER,
  name: 'Paper or Purpur 26.1',
  hasDoubleSine: true,
  lacks: without(without(PAPER.lacks, 'spears'), 'waveEvent'),
};

const tickThreads = (count) => ({
  'config/paper-global.yml': `${PAPER_GLOBAL}threaded-regions:\n  threads: ${count}\n`,
});

const FOLIA = {
  ...PAPER,
  name: 'Folia 1.21',
  platform: 'Folia',
  platformSources: ['Folia', 'Modern', 'ModernNpc'],
  // With a second thread, commands come from another thread than hits do, as on a large server.
  files: { ...BSTATS_OFF, ...tickThreads(2) },
  // That thread may look for a new world's spawn before its region has grown to cover it, which crashes the server.
  newWorldFiles: tickThreads(1),
  lacks: {
    ...without(PAPER.lacks, 'regions'),
    tickRate: 'Folia has one tick rate',
    serverReload: 'Folia does not support /reload',
    laterWorlds: 'Folia cannot load a world while it runs',
    consoleOnPlayers: "Folia's console runs on the global region, which may not touch a player",
  },
};

export const SERVER_KINDS = {
  'spigot-1.8': SPIGOT_1_8,
  'wind': WIND,
  'craftbukkit-1.12': CRAFTBUKKIT_1_12,
  'paper': PAPER,
  'paper-26': PAPER_26,
  'folia': FOLIA,
};

/** Returns the choice for the server's family. WindSpigot falls back on `legacy`, and 1.12 (`middle`) on `modern`. */
export function forServer(stage, choices) {
  const { family, combat } = stage.server.kind;
  return choices[family] ?? choices[combat];
}

/** Runs a check, or reports it as skipped if this kind of server lacks what it needs. */
export async function ifServerHas(need, { stage, report, name }, check) {
  const reason = stage.server.kind.lacks[need];
  if (reason) {
    report.skip(name, reason);
  } else {
    await check();
  }
}
