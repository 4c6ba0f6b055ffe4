// Finds out what a server has and how it behaves, without the plugin. See harness/traits.js.

import { areExpectedPackets, tickOf, velocity } from '../harness/packets.js';
import { PROBE_DONE, SERVER_RELOAD } from '../harness/stage.js';
import { isAtLeast } from '../harness/versions.js';
import { ARROW, blast, PUSH } from './foreign-scenes.js';
import { hit, MODERN_SPRINT_HIT, VANILLA_HIT, VANILLA_SPRINT_HIT } from './scenes.js';
import { shot, thrown, timedMobVictim } from './special-scenes.js';

const STOCK_SPRINT_HITS = { vanilla: VANILLA_SPRINT_HIT, modern: MODERN_SPRINT_HIT };

/** A fork may keep the command, and have it do nothing. */
async function tryReload(stage) {
  const lines = await stage.typeInConsole(`${SERVER_RELOAD[0]}\nprobe get-version`, PROBE_DONE, { asTyped: true });
  return lines.some((line) => /Enabling Probe/.test(line));
}

const MAX_ARROWS = 200;

async function askAboutApi(stage) {
  const ask = async (question) => (await stage.probe(question)) === 'true';
  const hasClass = (name) => ask(`has-class ${name}`);
  return {
    isPaper: await hasClass('com.destroystokyo.paper.event.player.PlayerJumpEvent'),
    knockbackEvent: await hasClass('org.bukkit.event.entity.EntityKnockbackEvent'),
    paperKnockbackEvent: await hasClass('io.papermc.paper.event.entity.EntityKnockbackEvent'),
    earlyKnockbackEvent: await hasClass('com.destroystokyo.paper.event.entity.EntityKnockbackByEntityEvent'),
    clickEvent: await hasClass('io.papermc.paper.event.player.PrePlayerAttackEntityEvent'),
    packetListeners: await hasClass('dev.cobblesword.nachospigot.Nacho'),
    buttons: await ask('has-method org.bukkit.entity.Player$Spigot sendMessage'),
    forkProfiles: await ask('has-method org.bukkit.entity.Player setKnockbackProfile'),
    ownCommand: await ask('has-command kb'),
    reloads: !stage.server.kind.has.regions && (await tryReload(stage)),
  };
}

/** Paper 1.19 ticks the players of a new world before their chunk, in which a projectile stands still until then. */
async function firstArrowThatLands(stage) {
  for (let tries = 0; tries < MAX_ARROWS; tries++) {
    const packets = await shot(ARROW)(stage);
    if (packets.length > 0) {
      return packets;
    }
  }
  throw new Error(`none of ${MAX_ARROWS} arrows pushed the victim`);
}

async function observe(stage) {
  const plainHit = await hit(stage);
  const sprintHit = await hit(stage, { sprint: true });
  const isOnly = (packets, vector) => areExpectedPackets(packets, [velocity(vector)]);
  const arrow = await firstArrowThatLands(stage);
  const snowball = await thrown('SNOWBALL')(stage);
  await blast(stage);
  const blastPackets = (await stage.finish()).filter((packet) => packet.includes(' Victim '));
  return {
    /** The packets of a plain hit, and of a sprint hit. */
    plainHit,
    sprintHit,
    /** The game whose melee formula this is: `vanilla` or `modern`. A fork with its own has none. */
    formula: Object.keys(STOCK_SPRINT_HITS)
      .find((name) => isOnly(plainHit, VANILLA_HIT) && isOnly(sprintHit, STOCK_SPRINT_HITS[name])),
    /** The order of the tick: `modern` moves a player once before it sends a projectile's or a mob's push. */
    tickOrder: tickOf(arrow[0]) === 't0' ? 'legacy' : 'modern',
    /** The tick in which what a click leaves unsent goes out. 1.7 handles clicks last, so there it is the next. */
    tickAfterClick: tickOf((await timedMobVictim(stage))[0]) === 't0' ? 0 : 1,
    snowballsPush: snowball.length > 0,
    /** Whether two pushes in one tick are two packets. */
    pushesAtOnce: (await shot(`${PUSH} ${PUSH}`)(stage)).length > 1,
    /** A fork that applies a blast late has sent its packet by then. */
    blastHasPacket: blastPackets.some((packet) => packet.includes('explosion')),
  };
}

/** Maps each need to false, or to the reason that it is missing. docs/servers.md says where each key works. */
function findLacks({ version, kind }, api, seen) {
  const from = (first) => isAtLeast(version, first);
  const paperFrom = (first) => api.isPaper && from(first);
  const isModern = kind.combat === 'modern';
  const needs = {
    modernCombat: [isModern, '1.8 has no such thing'],
    stockFormula: [seen.formula, 'this server has knockback of its own'],
    deferredPush: [!seen.pushesAtOnce, "this server sends each plugin's push at once"],
    regions: [kind.has.regions, 'only Folia has regions'],
    mainThread: [!kind.has.regions, 'Folia cannot do this while it runs, nor from its console'],
    serverReload: [api.reloads, 'this server has /reload switched off'],
    tickRate: [kind.has.tickManager && !kind.has.regions, 'this server has one tick rate'],
    tickEndEvent: [kind.has.tickEndEvent && kind.has.blockData, "this server has no event for a tick's end"],
    knockbackEvent: [api.knockbackEvent, 'this server has no knockback event'],
    paperKnockbackEvent: [api.paperKnockbackEvent, "this server lacks Paper's knockback event"],
    earlyKnockbackEvent: [api.earlyKnockbackEvent, "this server lacks Paper's first knockback event"],
    waveEvent: [paperFrom('1.21.11'), "a mace's wave has no event here"],
    ownCommand: [api.ownCommand, 'this server has no /kb of its own'],
    forkProfiles: [api.forkProfiles, 'this server has no profiles of its own'],
    packetListeners: [api.packetListeners, 'this server has no packet listeners'],
    buttons: [api.buttons, 'this server has no buttons in chat'],
    npcs: [kind.npcs, 'the probe cannot make an NPC on this server'],
    playerKnockbackAttribute: [from('1.21'), 'players have no such attribute here'],
    attackBuffer: [api.clickEvent || (from('1.8') && !from('1.17')), 'the attack buffer does not work on this server'],
    cooldownSwitch: [isModern && (!from('1.16') || paperFrom('1.20.4')), 'that key does not work on this server'],
    bowBoost: [!from('1.14') || paperFrom('1.19.4'), 'that key does not work on this server'],
    harmlessThrows: [seen.snowballsPush || paperFrom('1.21'), 'a snowball cannot push here without damage'],
    explosionKeys: [from('1.8'), 'those keys do not work on 1.7'],
    pingCompensation: [from('1.8'), 'that key does not work on 1.7'],
    pushesUnhurt: [from('1.18') && !kind.has.regions, 'a blast that may not hurt does not push, or PvP stays on'],
    blastPacket: [seen.blastHasPacket, "this server's explosion packets have no push"],
  };
  return Object.fromEntries(Object.entries(needs).map(([need, [isThere, reason]]) => [need, !isThere && reason]));
}

export async function surveyServer(stage) {
  const seen = await observe(stage);
  const api = await askAboutApi(stage);
  return {
    ...seen,
    isPaper: api.isPaper,
    name: stage.server.name,
    version: stage.server.version,
    /** The label that reaches the plugin's command. */
    label: api.ownCommand ? 'nativekb' : 'kb',
    hookType: await stage.probe('get-hook-type'),
    names: (await stage.probe('get-names')).split(' '),
    lacks: findLacks(stage.server, api, seen),
  };
}
