// Packets are compared as the text that the report prints.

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

/** For scenes whose timing is not the suite's to choose. Every packet counts as tick 0's. */
export function withoutTicks(packets) {
  return packets.map((packet) => packet.replace(/^t\d+/, 't0'));
}
