// The dummy is its owner's alone. For everybody else, and for the saved world, it is not there.

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inflateSync } from 'node:zlib';
import { useConfig } from '../harness/config.js';
import { FLOOR } from '../harness/stage.js';

const CONFIG = `default-profile: thrown
profiles:
  thrown: {extends: vanilla, snowball-horizontal: 0.5, rod-horizontal: 0.5}
`;
/** The owner stands east of it, the attacker a block north of it, and the victim a block south. */
const DUMMY = { x: 8.5, z: 7.5 };
const CANCEL_SPAWNS = 'on-every NativeKB org.bukkit.event.entity.CreatureSpawnEvent HIGHEST cancel';
const MEASURED = /thrown on the dummy: slide [1-9]/;
const SECTOR_BYTES = 4096;
const QUIET_MS = 1000;

export async function armourStands(stage) {
  return JSON.parse(await stage.probe('get-armour-stands Attacker'));
}

/** Returns the dummy. */
async function checkPlacing(stage, owner, report) {
  const shown = [];
  const stopListening = [owner, stage.attacker, stage.victim].map((bot) => {
    const note = ({ entityId }) => shown.push({ entityId, to: bot.name });
    return bot.listen({ spawn_entity: note, spawn_entity_living: note });
  });
  await stage.probe(CANCEL_SPAWNS);
  await stage.typeInChat(owner, '/kb dummy', /Placed a dummy/);
  await stage.tick(25);
  stopListening.forEach((stop) => stop());
  // The world may try to spawn a mob meanwhile.
  const cancelled = Number(await stage.probe('clear-lasting-rules'));
  report.check('another plugin cancelled the spawn', cancelled > 0, `${cancelled} spawn events`);
  const stands = await armourStands(stage);
  report.equal('dummies', stands.map(({ x, z }) => `${x.toFixed(2)} ${z.toFixed(2)}`).join(), '8.50 7.50');
  report.equal('who is shown the dummy',
    shown.filter(({ entityId }) => entityId === stands[0].entityId).map(({ to }) => to).join(), owner.name);
  return stands[0];
}

async function checkOthersShots(stage, report) {
  for (const [type, speed] of [['ARROW', 3], ['ARROW', 1], ['SNOWBALL', 1.5], [stage.server.kind.hookType, 1.5]]) {
    await stage.arrange({ gear: ['give Attacker FISHING_ROD'] });
    await stage.probe(`launch Attacker ${type} 0 0 ${speed}`);
    await stage.tick(3);
    const packets = await stage.finish();
    report.check(`another player's ${type} at speed ${speed} pushes the player behind it`,
      packets.some((packet) => packet.includes('Victim')), packets.join('; '));
  }
}

async function checkOwnersHits(stage, owner, dummy, report) {
  await stage.arrange({ x: 8.5, z: 14.5 });
  // It sticks in the floor beside the dummy.
  await stage.probe('launch Attacker ARROW 0 -0.6 -1.5');
  await stage.tick(10);
  const hits = {
    click: () => owner.attack(dummy),
    arrow: () => stage.probe(`launch ${owner.name} ARROW -1.5 0 0`),
  };
  for (const [name, hit] of Object.entries(hits)) {
    const start = owner.lines.length;
    await hit();
    await stage.tick(70);
    report.hasLine(`the owner's ${name} moves it`, owner.lines.slice(start), MEASURED);
  }
}

/** A region file starts with the sector of each chunk, and a chunk with its length and a byte for its packing. */
function chunksIn(file) {
  const slots = file.length > SECTOR_BYTES ? SECTOR_BYTES / 4 : 0;
  return Array.from({ length: slots }, (_, slot) => file.readUIntBE(4 * slot, 3) * SECTOR_BYTES).filter((at) => at > 0)
    .map((at) => inflateSync(file.subarray(at + 5, at + 4 + file.readUInt32BE(at))).toString('latin1'));
}

/** The server writes on another thread, so this waits until the files have stopped changing. */
async function savedArmourStands(stage) {
  const folder = path.join(stage.server.folder, 'world');
  const read = () => readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.mca'))
    .map((name) => readFileSync(path.join(folder, name)));
  let before;
  let files = read();
  do {
    await sleep(QUIET_MS);
    [before, files] = [files, read()];
  } while (!Buffer.concat(before).equals(Buffer.concat(files)));
  return files.flatMap(chunksIn).flatMap((chunk) => chunk.match(/ArmorStand|armor_stand/g) ?? []).length;
}

/** What is on the disk is what a crash leaves. The dummy stays in the world all through the save. */
async function checkSaving(stage, dummy, report) {
  if (stage.server.kind.has.regions) {
    // Folia has no command that saves.
    report.equal('the dummy would be saved', dummy.isPersistent, false);
    return;
  }
  await stage.spawnMob('ARMOR_STAND', DUMMY.x + 1, DUMMY.z + 2);
  await stage.typeInConsole('save-all', /Save complete|Saved the (world|game)/);
  await stage.tickUntil(async () => (await savedArmourStands(stage)) > 0);
  report.equal("of a dummy and somebody's armour stand, those saved", await savedArmourStands(stage), 1);
  await stage.probe('clear-props');
  await stage.tick(3);
  report.equal('the dummy after the save', (await armourStands(stage)).map(({ entityId }) => entityId).join(),
    `${dummy.entityId}`);
}

async function checkBuilding(stage, report) {
  await stage.arrange({});
  await stage.probe('give Attacker STONE');
  await stage.tick();
  await stage.attacker.placeBlockOn({ x: Math.floor(DUMMY.x), y: FLOOR - 1, z: Math.floor(DUMMY.z) });
  await stage.tick(2);
  const place = `world ${DUMMY.x} ${FLOOR} ${DUMMY.z} 0`;
  report.equal("another player's block in its place", await stage.probe(`get-block ${place}`), 'STONE');
  await stage.probe(`set-block ${place} AIR`);
}

export async function checkDummy(stage, report) {
  await useConfig(stage, CONFIG);
  const [owner] = await stage.join('Owner');
  await stage.arrange({});
  await stage.probe(`set-operator Owner true place Owner world ${DUMMY.x + 2.5} ${FLOOR} ${DUMMY.z} 90`);
  await stage.tick(3);
  const dummy = await checkPlacing(stage, owner, report);
  await checkOthersShots(stage, report);
  await checkOwnersHits(stage, owner, dummy, report);
  await checkSaving(stage, dummy, report);
  await checkBuilding(stage, report);
  await stage.probe('set-operator Owner false');
  await stage.leave(owner);
  await stage.tick(3);
  report.equal('dummies after the owner quit', (await armourStands(stage)).length, 0);
}
