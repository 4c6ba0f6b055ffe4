// A player who has died is, to some servers, a new entity. Their profile must hold as before.

import { useConfig } from '../harness/config.js';
import { velocity } from '../harness/packets.js';
import { ifServerHas } from '../harness/traits.js';
import { checkEarlyClick } from './attack-buffer.js';
import { EXTREME_CONFIG, EXTREME_HIT, EXTREME_SPRINT_HIT } from './extreme-profile.js';
import { landings } from './hit-delay.js';
import { hit } from './scenes.js';
import { checkSent } from './sent.js';
import { unchargedSprintHit } from './special-scenes.js';

const LAST_HEALTH = 0.5;

/** Returns the packets that the loser gets from their respawn on. */
async function killAndRespawn(stage, winner, loser) {
  await stage.arrange({ gear: `set-health ${loser.name} ${LAST_HEALTH}` });
  await winner.attack(loser);
  await stage.tick(2);
  if (loser.health !== 0) {
    throw new Error(`${loser.name} should be dead, and has a health of ${loser.health}`);
  }
  stage.startClock();
  await stage.respawn(loser);
  return stage.finish();
}

const isPush = (packet) => !/\(-?0(\.00)?,(-[\d.]+|0(\.00)?),-?0(\.00)?\)/.test(packet);

export async function checkRespawn(stage, report) {
  const { attacker, victim } = stage;
  await useConfig(stage, `${EXTREME_CONFIG}    hit-delay: 4\n`);
  const afterwards = await killAndRespawn(stage, attacker, victim);
  report.packets('the killing hit does not push the respawned victim', afterwards.filter(isPush), []);
  const packets = await hit(stage);
  report.packets('a respawned victim, a hit', packets, [velocity(EXTREME_HIT)]);
  await checkSent(stage, report, 'a respawned victim, kb why', packets);
  report.equal('a respawned victim, hit-delay 4, hits land in ticks', await landings(stage), '0, 2, 4, 6, 8, 10');

  await useConfig(stage, 'default-profile: mmc\n');
  report.equal('a respawned victim, after that profile, hits land in ticks', await landings(stage, 4), '0');
  await killAndRespawn(stage, victim, attacker);
  await checkEarlyClick(stage, report, 'a respawned attacker, buffer');

  const name = 'a respawned attacker, attack-cooldown: off';
  await ifServerHas('cooldownSwitch', { stage, report, name }, async () => {
    await useConfig(stage, `${EXTREME_CONFIG}    attack-cooldown: off\n`);
    await hit(stage);
    await killAndRespawn(stage, victim, attacker);
    report.packets(name, await unchargedSprintHit(stage), [velocity(EXTREME_SPRINT_HIT)]);
  });
}
