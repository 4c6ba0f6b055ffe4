// A client with real physics lands where /kb predict says, and the measured presets get the facts that they need.

import { useConfig } from '../harness/config.js';
import { velocity, withoutTicks } from '../harness/packets.js';
import { RealClient } from '../harness/real-client.js';
import { FLOOR } from '../harness/stage.js';
import { ifServerHas } from '../harness/traits.js';
import { fireball, tnt } from './explosions.js';
import { strike, WINDOW } from './scenes.js';

const TOLERANCE = 0.05;
const FLIGHT_TICKS = 70;
const START = { x: 8.5, z: 8.5 };
const BOOST = `default-profile: boost
profiles:
  boost: {self-horizontal: 1.25, self-vertical: 0.625, self-direction: facing, bow-boost: on}
`;
const FIXED = 'profiles: {fixed: {explosion-horizontal: 1.2, explosion-vertical: 0.6}}\n';
/** So slow that it never gets clear of the shooter, like an arrow that they run along with. */
const OWN_ARROW = 'launch Victim ARROW 0 0.3 0';

async function predict(stage, scene) {
  const answer = (await stage.wholeAnswer(`kb predict ${scene}`, /packet/)).join('\n');
  return ['slide', 'height'].map((name) => Number(answer.match(new RegExp(`${name} +([\\d.]+) blocks`))[1]));
}

async function checkLanding(stage, report, name, request, scene) {
  await stage.arrange({ distance: 14, aside: 6, gear: 'set-health Victim 200' });
  const client = new RealClient(stage, stage.victim, START);
  await stage.probe(request);
  await client.tick(FLIGHT_TICKS);
  client.close();
  const packets = await stage.finish();
  const [slide, height] = await predict(stage, `${scene} threshold ${client.threshold}`);
  const slid = Math.hypot(client.position.x - START.x, client.position.z - START.z);
  const rose = Math.max(...client.track.map(({ y }) => y - FLOOR));
  const isNear = Math.abs(slid - slide) <= TOLERANCE && Math.abs(rose - height) <= TOLERANCE;
  const seen = `slide ${slid.toFixed(3)} and height ${rose.toFixed(3)}`;
  report.check(name, isNear && slide > 1, `${seen}; predict says ${slide} and ${height}; ${packets.join(', ')}`);
}

async function ownArrow(stage) {
  await stage.arrange({ distance: 6 });
  await stage.probe(OWN_ARROW);
  await stage.tick(25);
  return withoutTicks(await stage.finish());
}

async function checkBowBoost(stage, report) {
  await useConfig(stage, BOOST);
  report.packets("the victim's own arrow, along their facing", await ownArrow(stage), [velocity([0, 4686, -10000])]);
  await checkLanding(stage, report, 'a bow boost', OWN_ARROW, 'boost projectile arrow self');
  await useConfig(stage, BOOST.replace('bow-boost: on', 'bow-boost: off'));
  await stage.arrange({ distance: 6 });
  await stage.probe('launch Victim ARROW 0 0.7 0');
  await stage.tick(35);
  report.packets('bow-boost: off', await stage.finish(), []);
  if (stage.server.kind.tickOrder === 'modern') {
    await useConfig(stage, BOOST.replace(', bow-boost: on', ''));
    report.packets('without bow-boost, that arrow passes through', await ownArrow(stage), []);
  }
}

async function minemenHit(stage, prepare) {
  await stage.arrange();
  await prepare();
  stage.startClock();
  await stage.attacker.attack(stage.victim);
  return stage.finish();
}

async function checkMinemen(stage, report) {
  await useConfig(stage, 'default-profile: minemen\n');
  const { attacker, victim } = stage;
  const stoppedSince = (ticks) => async () => {
    await attacker.startSprinting();
    await stage.tick();
    await attacker.stopSprinting();
    await stage.tick(ticks);
  };
  const bothSprint = async () => {
    await victim.startSprinting();
    await stage.tick();
    await attacker.startSprinting();
  };
  const flees = async () => {
    await stage.probe('place Victim world 8.5 4 8.5 0');
    await stage.tick(2);
    await bothSprint();
  };
  for (const [name, prepare, push] of [
    ['both sprint head-on', bothSprint, 7595],
    ['the victim flees', flees, 6076],
    ['the attacker sprinted 5 ticks ago', stoppedSince(4), 6835],
    ['the attacker sprinted 6 ticks ago', stoppedSince(5), 4219],
  ]) {
    // The scene's own stop must be forgotten too.
    const packets = await minemenHit(stage, async () => {
      await stage.tick(WINDOW);
      await prepare();
    });
    report.packets(`minemen, ${name}`, packets, [velocity([0, 2891, push])]);
  }
}

/** One tick on the ground and nine in the air would leave 0.047 of the first push, and two on the ground 0.028. */
async function checkCompounding(stage, report) {
  await useConfig(stage, 'default-profile: vanilla-1.7\n');
  await stage.arrange({ distance: 1 });
  const client = new RealClient(stage, stage.victim, START);
  for (let hits = 0; hits < 2; hits++) {
    await strike(stage);
    await client.tick(WINDOW);
  }
  client.close();
  const pushes = (await stage.finish()).map((packet) => Math.round(packet.match(/,([^,]*)\)$/)[1]));
  const isCompounded = pushes.length === 2 && pushes[0] === 3200 && pushes[1] > 3400 && pushes[1] < 3600;
  report.check('vanilla-1.7, the second hit builds on the first', isCompounded, pushes.join(', '));
}

async function checkJumps(stage, report) {
  for (const profile of ['hypixel', 'minemen', 'fixed']) {
    await useConfig(stage, `default-profile: ${profile}\n${FIXED}`);
    await checkLanding(stage, report, `a fireball jump under ${profile}`, fireball('Victim', 1.5),
      `${profile} explosion fireball distance 1.5 self`);
    await checkLanding(stage, report, `TNT under ${profile}`, tnt(), `${profile} explosion tnt distance 3`);
  }
}

export async function checkBoosts(stage, report) {
  await ifServerHas('explosionKeys', { stage, report, name: 'jumps' }, () => checkJumps(stage, report));
  await checkMinemen(stage, report);
  await ifServerHas('bowBoost', { stage, report, name: 'bow-boost' }, () => checkBowBoost(stage, report));
  await checkCompounding(stage, report);
}
