// A profile's hit delay sets how often hits land. Other damage and other plugins' delays stay as they are.

import { useConfig } from '../harness/config.js';
import { FLOOR } from '../harness/stage.js';
import { ifServerHas } from '../harness/traits.js';
import { ARROW, DAMAGE } from './foreign-scenes.js';
import { clicks, upTo, WINDOW } from './scenes.js';

const GAME_DELAY = 20;
const HEALTH = 200;
const STURDY = `set-health Victim ${HEALTH}`;
const LAVA_TICKS = 41;
const SNOWBALL_TICK = 4;
const PELLETS = 4;

const useKeys = (stage, keys) => useConfig(stage, `default-profile: p\nprofiles:\n  p: {${keys}}\n`);
const health = async (stage) => Number(await stage.probe('get-health Victim'));
const isLift = (packet) => /,[1-9][\d.]*,/.test(packet);
const liftTicks = (packets) => packets.filter(isLift).map((packet) => packet.match(/\d+/)[0]).join(', ');

/** Returns the ticks in which a click in every tick lands. */
export async function landings(stage, lastTick = WINDOW) {
  return (await clicks(stage, upTo(lastTick))).map((packet) => packet.match(/\d+/)[0]).join(', ');
}

/** Returns each tick in which the victim lost more than a punch takes. From tick 1, the attacker may click in each. */
async function standInLava(stage, { isComboed = false, hasSnowball = false } = {}) {
  await stage.arrange({ gear: STURDY });
  await stage.probe(`lay-block world 8 ${FLOOR} 8 0 LAVA`);
  const hurts = [];
  let before = HEALTH;
  for (let tick = 0; tick < LAVA_TICKS; tick++) {
    if (isComboed && tick > 0) {
      await stage.attacker.attack(stage.victim);
    }
    if (hasSnowball && tick === SNOWBALL_TICK) {
      await stage.probe('launch Attacker SNOWBALL 0 0 1.5');
    }
    await stage.tick();
    const now = await health(stage);
    if (before - now > 2) {
      hurts.push(tick);
    }
    before = now;
  }
  await stage.probe('clear-props restore Victim');
  return { ticks: hurts.join(', '), lost: HEALTH - before, lifts: (await stage.finish()).filter(isLift).length };
}

export async function recordLava(stage, report) {
  const lava = await standInLava(stage);
  report.equal('without the plugin, how often lava hurts in two seconds', lava.ticks.split(', ').length, 5);
  return { ...lava, pelted: (await standInLava(stage, { hasSnowball: true })).ticks };
}

async function checkLava(stage, report, bare) {
  for (const keys of ['hit-delay: 4', 'hit-delay: 50', 'extends: hypixel', 'hit-delay: 4, hit-delay-from: hits']) {
    await useKeys(stage, keys);
    const alone = await standInLava(stage);
    report.equal(`${keys}, lava`, `${alone.lost} in ticks ${alone.ticks}`, `${bare.lost} in ticks ${bare.ticks}`);
    const comboed = await standInLava(stage, { isComboed: true });
    report.equal(`${keys}, lava in a combo hurts in ticks`, comboed.ticks, bare.ticks);
    if (keys.includes('hit-delay: 4')) {
      report.check(`${keys}, the combo goes on in lava`, comboed.lifts >= 15, `${comboed.lifts} hits`);
      const pelted = await standInLava(stage, { hasSnowball: true });
      // Old servers may skip a tick of the victim's when they remove the snowball, also without the plugin.
      const [second, bares] = [pelted.ticks, bare.pelted].map((ticks) => Number(ticks.split(', ')[1]));
      report.check(`${keys}, a snowball does not make lava hurt sooner`, Math.abs(second - bares) <= 1,
        `${pelted.ticks}; without the plugin ${bare.pelted}`);
    }
  }
}

/** The victim burns in tick 0, and is clicked in the given ticks. */
async function clicksAfterFire(stage, ticks) {
  await stage.arrange();
  await stage.probe('ignite Victim');
  for (const tick of ticks) {
    await stage.advanceTo(tick);
    await stage.attacker.attack(stage.victim);
  }
  await stage.tick(2);
  return liftTicks(await stage.finish());
}

async function checkFire(stage, report) {
  await useKeys(stage, 'hit-delay: 8');
  const [first] = (await clicksAfterFire(stage, [1, 2, 3, 4, 5])).split(', ');
  // Some servers count a tick off the timer right after the fire.
  report.check('hit-delay: 8, after fire the first hit lands in tick 4 or 5', ['4', '5'].includes(first), first);
  await useKeys(stage, 'hit-delay-from: hits');
  report.equal('hit-delay-from: hits, after fire hits land in', await clicksAfterFire(stage, [1, 2, 11]), '1, 11');
  report.equal('hit-delay-from: hits, fire and two punches take', (20 - (await health(stage))).toFixed(1), '3.0');
  const name = 'hit-delay-from: hits with a buffer, after fire hits land in ticks';
  await ifServerHas('attackBuffer', { stage, report, name }, async () => {
    await useKeys(stage, 'hit-delay: 12, hit-delay-from: hits, attack-buffer: 2');
    report.equal(name, await clicksAfterFire(stage, [1, 5]), '1, 7');
  });
}

async function checkKitDelay(stage, report, keys, kits, ticks) {
  await useKeys(stage, keys);
  await stage.probe(`set-hit-delay Victim ${kits}`);
  report.equal(`${keys}, a kit's delay of ${kits}, hits land in ticks`, await landings(stage), ticks);
  report.equal(`${keys}, the kit's delay stays`, Number(await stage.probe('get-hit-delay Victim')), kits);
  await stage.probe(`set-hit-delay Victim ${GAME_DELAY}`);
}

async function checkGun(stage, report, keys) {
  await useKeys(stage, keys);
  await stage.arrange({ gear: STURDY });
  await stage.probe(`on-every Probe ${DAMAGE} HIGHEST reset-hit-cooldown Victim`);
  await stage.probe(Array(PELLETS).fill(ARROW).join(' '));
  await stage.finish();
  report.equal(`${keys}, a gun's pellets that land`, Number(await stage.probe('clear-lasting-rules')), PELLETS);
  report.equal(`${keys}, the delay after a gun`, Number(await stage.probe('get-hit-delay Victim')), GAME_DELAY);
}

export async function checkHitDelay(stage, report, bare) {
  await checkKitDelay(stage, report, 'hit-delay: 4', GAME_DELAY, '0, 2, 4, 6, 8, 10');
  await checkKitDelay(stage, report, 'hit-delay: 2', GAME_DELAY, upTo(WINDOW).join(', '));
  await checkKitDelay(stage, report, 'hit-delay: 10', 2, '0, 5, 10');
  await checkKitDelay(stage, report, 'extends: hypixel', GAME_DELAY, '0, 9');
  await checkKitDelay(stage, report, 'extends: hypixel', 6, '0, 3, 6, 9');
  await useKeys(stage, 'hit-delay: 30');
  report.equal('hit-delay: 30, hits land in ticks', await landings(stage, 16), '0, 15');
  await checkLava(stage, report, bare);
  await checkFire(stage, report);
  await checkGun(stage, report, 'extends: hypixel');
  await checkGun(stage, report, 'hit-delay: 18');
}
