// Packets are compared as the text that the report prints.

export const PACKET_SCALE = 8000;
/** From 1.21.9 a packet rounds each axis to one of this many steps, between -S and S blocks a tick. */
const ROUNDED_STEPS = 32766;
/** Half of the last decimal that a rounded packet is printed with. */
const PRINT_ERROR = 0.005;
const VELOCITY = /^(.* )\((.*)\)$/;

/** For example "t10 Victim (0,2886,3200)". Velocities are in 1/8000 block per tick. */
export function describePacket({ tick, to, kind, vector }) {
  return `t${tick} ${to} ${kind === 'velocity' ? '' : kind}(${vector.join(',')})`;
}

/** An expected velocity packet. Tick 0 is the first tick of a scene. */
export function velocity(vector, { tick = 0, to = 'Victim' } = {}) {
  return describePacket({ tick, to, kind: 'velocity', vector });
}

/** An expected explosion packet, with its push in blocks per tick. */
export function explosion(push, { tick = 0, to = 'Victim' } = {}) {
  return describePacket({ tick, to, kind: 'explosion', vector: push.map((component) => component.toFixed(6)) });
}

/** For example "t10". */
export const tickOf = (packet) => packet?.split(' ')[0];

/** For scenes whose timing is not the suite's to choose. Every packet counts as tick 0's. */
export function withoutTicks(packets) {
  return packets.map((packet) => packet.replace(/^t\d+/, 't0'));
}

/** Whether one velocity could give both a rounded packet and a truncated one. */
function couldRoundTo(rounded, truncated) {
  const scale = Math.ceil((Math.max(...truncated.map(Math.abs)) + 1) / PACKET_SCALE);
  const error = (scale * PACKET_SCALE) / ROUNDED_STEPS + PRINT_ERROR;
  return truncated.every((whole, axis) =>
    rounded[axis] >= whole - Number(whole <= 0) - error && rounded[axis] <= whole + Number(whole >= 0) + error);
}

/** Expected velocities are whole numbers, as older servers send them. A newer server's are as near as it can say. */
export function isExpectedPacket(seen, expected) {
  const [, seenHead, seenVector] = VELOCITY.exec(seen) ?? [];
  const [, head, vector] = VELOCITY.exec(expected) ?? [];
  if (head === undefined || head !== seenHead || !seenVector.includes('.') || vector.includes('.')) {
    return seen === expected;
  }
  return couldRoundTo(seenVector.split(',').map(Number), vector.split(',').map(Number));
}

export function areExpectedPackets(seen, expected) {
  return seen.length === expected.length && seen.every((packet, index) => isExpectedPacket(packet, expected[index]));
}
