// One hit is one packet, and "Sent" in /kb why is the packet that left, whoever decided it.

import { useConfig } from '../harness/config.js';
import { areExpectedPackets, tickOf, velocity, withoutTicks } from '../harness/packets.js';
import { ifServerHas } from '../harness/traits.js';
import { why } from './diagnosis.js';
import { EXTREME_CONFIG, EXTREME_HIT, EXTREME_SPRINT_HIT } from './extreme-profile.js';
import { ARROW, hitWith, KNOCKBACK, PUSH, VELOCITY } from './foreign-scenes.js';
import { hit } from './scenes.js';
import { shot } from './special-scenes.js';

const SENT = /(Sent|Then sent): /;
const PACKET = /\(packet (-?\d+), (-?\d+), (-?\d+)\)/g;

const click = (rule) => (stage) => hitWith(stage, rule).then(() => stage.finish());

const SCENES = [
  { name: 'a click', play: hit },
  { name: 'an arrow', play: shot(ARROW) },
  { name: 'a replaced velocity event', play: click(`on-every Probe ${VELOCITY} HIGH set-event 1 1 0`) },
  { name: 'a velocity event replaced at MONITOR', play: click(`on-every Probe ${VELOCITY} MONITOR set-event 1 1 0`) },
  { name: 'a push in the velocity event', play: click(`on-velocity NORMAL ${PUSH}`) },
  { name: 'cancelled velocity events', play: click(`on-every Probe ${VELOCITY} NORMAL cancel`) },
  { name: 'a push from a task after an arrow', play: shot(`${ARROW} on-damage NORMAL task Victim ${PUSH}`) },
  { name: "an arrow's cancelled velocity events", play: shot(`${ARROW} on-every Probe ${VELOCITY} NORMAL cancel`) },
  {
    name: 'cancelled knockback events',
    needs: 'knockbackEvent',
    play: click(`on-every Probe ${KNOCKBACK["Bukkit's"]} NORMAL cancel`),
  },
  { name: "the server's own click", config: 'default-profile: server\n', play: hit },
  { name: "the server's own arrow", config: 'default-profile: server\n', play: shot(ARROW) },
];

/**
 * The last packet is the one that the client goes by, and the answer may name those before it too. A push in a later
 * tick than the hit's first packet may count as the hit's, or not.
 */
export async function checkSent(stage, report, name, packets) {
  const lines = (await why(stage)).filter((line) => SENT.test(line));
  const said = [...lines.join('\n').matchAll(PACKET)].map(([, ...vector]) => velocity(vector));
  if (packets.length === 0) {
    report.check(name, said.length === 0 && lines.some((line) => /Sent: nothing/.test(line)), lines.join(' | '));
    return;
  }
  const endOf = (some) => withoutTicks(some).slice(-Math.max(said.length, 1));
  const inFirstTick = endOf(packets.filter((packet) => tickOf(packet) === tickOf(packets[0])));
  report.packets(name, areExpectedPackets(inFirstTick, said) ? inFirstTick : endOf(packets), said);
}

export async function checkSentPackets(stage, report) {
  for (const { name: scene, needs, config = EXTREME_CONFIG, play } of SCENES) {
    const name = `what the victim got is what kb why sent, ${scene}`;
    await ifServerHas(needs, { stage, report, name }, async () => {
      await useConfig(stage, config);
      const packets = await play(stage);
      // Paper offers a cancelled velocity again in each tick. It must not get through in this hit's time.
      await stage.tick();
      await stage.tick();
      await stage.probe('clear-lasting-rules');
      await checkSent(stage, report, name, packets);
    });
  }
}

export async function checkOnePacket(stage, report) {
  await useConfig(stage, EXTREME_CONFIG);
  report.packets('one punch, one packet', await hit(stage), [velocity(EXTREME_HIT)]);
  report.packets('one sprint hit, one packet', await hit(stage, { sprint: true }), [velocity(EXTREME_SPRINT_HIT)]);
}
