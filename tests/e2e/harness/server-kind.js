// How to start a server and put the probe into it, going by the classes in its jars. traits.js has what it can do.

import { classesOnServer } from './java.js';
import { isAtLeast } from './versions.js';

const CLASSES = {
  armourStands: 'org/bukkit/entity/ArmorStand',
  shulkers: 'org/bukkit/entity/Shulker',
  blockData: 'org/bukkit/block/data/BlockData',
  tickEndEvent: 'com/destroystokyo/paper/event/server/ServerTickEndEvent',
  tickManager: 'org/bukkit/ServerTickManager',
  regions: 'io/papermc/paper/threadedregions/RegionizedServer',
  mojangNames: 'net/minecraft/server/level/ServerPlayer',
  windConfig: 'ga/windpvp/windspigot/config/WindSpigotConfig',
};

/** The floor has to be where 1.8 has it, and from 1.18 the world starts 64 blocks lower. */
function flatLayers(version) {
  const layers = [{ block: 'dirt', height: isAtLeast(version, '1.18') ? 67 : 3 }, { block: 'grass_block', height: 1 }];
  return isAtLeast(version, '1.16') ? JSON.stringify({ biome: 'plains', layers, structures: { structures: {} } }) : '';
}

// Ticks follow each other at once, so bots send packets far faster than a player may.
const paperConfig = (tickThreads) => ({
  'config/paper-global.yml': `_version: 29
spark: {enabled: false}
timings: {enabled: false}
update-checker: {enabled: false}
packet-limiter: {all-packets: {interval: 7, max-packet-rate: 1000000}}
spam-limiter: {incoming-packet-threshold: 0}
threaded-regions: {threads: ${tickThreads}}
`,
});

/** The probe's classes in probe/platform/: the one that it starts with, and those that this extends. */
function platformClasses(has) {
  if (!has.blockData) {
    return ['Legacy'];
  }
  return has.regions ? ['Folia', 'Modern'] : [...(has.tickEndEvent ? ['Paper'] : []), 'Modern'];
}

/** The probe's class that makes NPCs, if it has one for this server. */
function npcClass(has, version) {
  if (has.mojangNames && isAtLeast(version, '1.21.2')) {
    return 'SubclassNpcs';
  }
  // 1.7, which has no armour stands, asks each player's connection for its version.
  const isPlain = has.blockData ? has.mojangNames && !isAtLeast(version, '1.20.2') : has.armourStands;
  return isPlain ? 'PlainNpcs' : undefined;
}

export function identifyServer(setup) {
  // Only from 1.14 does the jar tell its version.
  const { found, version = '1.13' } = classesOnServer(setup, Object.values(CLASSES));
  const has = Object.fromEntries(Object.entries(CLASSES).map(([key, name]) => [key, found.includes(name)]));
  const [platform, ...parents] = platformClasses(has);
  const npcs = npcClass(has, version);
  return {
    has,
    /** The rules of the fight: `modern` has the attack charge, shields and sweeps. */
    combat: has.shulkers ? 'modern' : 'legacy',
    /** The names of blocks and items: `modern` from 1.13. */
    naming: has.blockData ? 'modern' : 'legacy',
    platform,
    npcs,
    platformSources: [platform, ...parents, ...(npcs ? [npcs] : [])],
    apiVersion: isAtLeast(version, '1.21') ? '1.21' : version.split('.').slice(0, 2).join('.'),
    arguments: ['--nojline'],
    flatLayers: flatLayers(version),
    // Every setting but those that hurry the server, or stop its reports to the outside, is its default.
    files: {
      // With a second thread, Folia's commands come from another thread than hits do, as on a large server.
      ...(has.blockData && paperConfig(2)),
      ...(has.windConfig && { 'windspigot.yml': 'settings:\n  statistics: false\n' }),
    },
    // That thread may look for a new world's spawn before its region has grown to cover it, which crashes the server.
    newWorldFiles: has.regions ? paperConfig(1) : {},
  };
}
