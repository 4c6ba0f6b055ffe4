// How each kind of server is set up and what it cannot do. The keys are what inspect/ServerKind.java prints.

const ONE_THREAD = 'only Folia has regions';

const LEGACY = {
  name: 'Spigot 1.8',
  /** Picks among a scene's expected results. */
  combat: 'legacy',
  /** The built-in profile of this server's game. */
  ownProfile: 'vanilla',
  hookType: 'FISHING_HOOK',
  /** The probe's class for this server, and the sources in probe/platform/ that it needs. */
  platform: 'Legacy',
  platformSources: ['Legacy', 'EndOfTick'],
  arguments: ['--nojline'],
  files: { 'plugins/PluginMetrics/config.yml': 'opt-out: true\nguid: none\n' },
  flatLayers: '',
  reloadCommand: 'reload',
  /** Maps what a scene may need to the reason that it is missing. */
  lacks: {
    modernCombat: '1.8 has no such attack',
    netherite: '1.8 has no netherite',
    knockbackEvent: '1.8 has no knockback event',
    regions: ONE_THREAD,
  },
};

// The world starts at -64, and its floor has to be where 1.8 has it.
const LAYERS = [{ block: 'dirt', height: 67 }, { block: 'grass_block', height: 1 }];
const BSTATS_OFF = { 'plugins/bStats/config.yml': 'enabled: false\nserverUuid: none\n' };
const PAPER_GLOBAL = '_version: 29\nspark:\n  enabled: false\n';

const PAPER = {
  name: 'Paper',
  combat: 'modern',
  ownProfile: 'modern',
  hookType: 'FISHING_BOBBER',
  platform: 'Paper',
  platformSources: ['Paper', 'Modern'],
  arguments: ['--nojline', '--nogui'],
  files: { ...BSTATS_OFF, 'config/paper-global.yml': PAPER_GLOBAL },
  flatLayers: JSON.stringify({ biome: 'plains', layers: LAYERS }),
  reloadCommand: 'reload confirm',
  lacks: { regions: ONE_THREAD },
};

const tickThreads = (count) => ({
  'config/paper-global.yml': `${PAPER_GLOBAL}threaded-regions:\n  threads: ${count}\n`,
});

const FOLIA = {
  ...PAPER,
  name: 'Folia',
  platform: 'Folia',
  platformSources: ['Folia', 'Modern'],
  // With a second thread, commands come from another thread than hits do, as on a large server.
  files: { ...BSTATS_OFF, ...tickThreads(2) },
  // That thread may look for a new world's spawn before its region has grown to cover it, which crashes the server.
  newWorldFiles: tickThreads(1),
  lacks: {
    serverReload: 'Folia does not support /reload',
    laterWorlds: 'Folia cannot load a world while it runs',
    consoleOnPlayers: "Folia's console runs on the global region, which may not touch a player",
  },
};

export const SERVER_KINDS = { legacy: LEGACY, paper: PAPER, folia: FOLIA };

/** Runs a check, or reports it as skipped if this kind of server lacks what it needs. */
export async function ifServerHas(need, { stage, report, name }, check) {
  const reason = stage.server.kind.lacks[need];
  if (reason) {
    report.skip(name, reason);
  } else {
    await check();
  }
}
