// rod-pull, attack-cooldown and sweep, and a hit that a shield only weakens.

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { useConfig } from '../harness/config.js';
import { velocity, withoutTicks } from '../harness/packets.js';
import { ifServerHas, serverHas } from '../harness/traits.js';
import { isAtLeast } from '../harness/versions.js';
import { doctor } from './doctor.js';
import { strike, VANILLA_HIT, VANILLA_SPRINT_HIT } from './scenes.js';
import { castRod, raiseShield, sweep, unchargedSprintHit } from './special-scenes.js';

const PLAIN_HIT = [velocity(VANILLA_HIT)];
const SPRINT_HIT = [velocity(VANILLA_SPRINT_HIT)];
const useKeys = (stage, keys) => useConfig(stage, `default-profile: p\nprofiles: {p: {${keys}}}\n`);

/** The client does a player's pull itself, but the server's copy of the velocity shows it too. */
async function reel(stage) {
  await stage.arrange({ distance: 3 });
  await castRod(stage);
  await stage.tick(20);
  await stage.probe('push Victim 0 0 0');
  await stage.tick();
  await stage.attacker.useItem();
  await stage.tick();
  const isPulled = Number((await stage.probe('get-velocity Victim')).split(',')[2]) < -0.01;
  return `${isPulled ? 'pulled' : 'not pulled'}, ${await stage.probe('count-props')} hooks out`;
}

async function checkRodPull(stage, report) {
  for (const [keys, expected] of [
    ['rod-horizontal: 0.4', 'not pulled'],
    ['rod-horizontal: 0.4, rod-pull: on', 'pulled'],
    ['rods: server', 'pulled'],
    ['rods: server, rod-pull: off', 'not pulled'],
  ]) {
    await useKeys(stage, keys);
    report.equal(`reeling in with ${keys}`, await reel(stage), `${expected}, 0 hooks out`);
  }
}

async function savedPlayers(stage) {
  await stage.probe('save Attacker');
  const world = path.join(stage.server.folder, 'world');
  const files = readdirSync(world, { recursive: true }).filter((name) => /[\da-f-]{36}\.dat$/.test(name));
  return files.map((name) => gunzipSync(readFileSync(path.join(world, name))).toString('latin1'));
}

async function checkCooldown(stage, report) {
  await useConfig(stage, `default-profile: vanilla
profiles: {fast: {attack-cooldown: off}}
arenas: {pit: {world: world, region: {from: [0, 0, 0], to: [16, 64, 16]}, profile: fast}}
`);
  report.packets('attack-cooldown: off, a quick sprint hit', await unchargedSprintHit(stage), SPRINT_HIT);
  report.hasLine('attack-cooldown: off, kb why', await stage.wholeAnswer('kb why Victim', /Last hit/),
    /attacker's profile decides the attack cooldown: fast has/);
  const saved = await savedPlayers(stage);
  report.check("attack-cooldown: off, the players' saved data",
    saved.length > 0 && !saved.some((data) => /nativekb/i.test(data)), `${saved.length} files`);

  await stage.arrange({ z: 24.5 });
  await stage.equip('give-sword Attacker 0');
  await stage.attacker.swing();
  await stage.tick(3);
  await strike(stage, { sprint: true });
  report.packets('attack-cooldown: off, outside its arena', withoutTicks(await stage.finish()), PLAIN_HIT);
  await useConfig(stage, 'default-profile: vanilla\n');
  report.packets('attack-cooldown, after a reload without it', await unchargedSprintHit(stage), PLAIN_HIT);
}

/** Where the key cannot work, the admin is told, and is not sent to a server that they already have. */
async function checkCooldownAdvice(stage, report) {
  await useKeys(stage, 'attack-cooldown: off');
  report.packets('attack-cooldown: off where it cannot work, a quick hit', await unchargedSprintHit(stage), PLAIN_HIT);
  const line = (await doctor(stage)).find((text) => /attack-cooldown.*cannot work/.test(text));
  const advised = /Paper ([\d.]+\d)/.exec(line)?.[1];
  const { isPaper, version } = stage.server.kind;
  const isTrue = advised !== undefined && !(isPaper && isAtLeast(version, advised));
  report.check('attack-cooldown: off where it cannot work, the advice', isTrue, line ?? 'none');
}

async function checkSweep(stage, report) {
  await useKeys(stage, 'sweep: off');
  report.packets('sweep: off', await sweep(stage), PLAIN_HIT);
}

async function checkPartialBlock(stage, report) {
  await useConfig(stage, 'default-profile: vanilla\n');
  await raiseShield(stage);
  await stage.probe('on-damage NORMAL block-half');
  await strike(stage, { sprint: true });
  const packets = withoutTicks(await stage.finish()).filter((packet) => packet.includes(' Victim '));
  report.packets('a hit that a shield only halves', packets, SPRINT_HIT);
}

export async function checkSwitches(stage, report) {
  await checkRodPull(stage, report);
  for (const [name, needs, check] of [
    ['attack-cooldown', 'modernCombat', serverHas(stage, 'cooldownSwitch') ? checkCooldown : checkCooldownAdvice],
    ['sweep', 'modernCombat', checkSweep],
    ['a partial block', 'modernCombat', checkPartialBlock],
  ]) {
    await ifServerHas(needs, { stage, report, name }, () => check(stage, report));
  }
}
