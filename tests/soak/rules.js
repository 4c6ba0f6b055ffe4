// What is in force, as the soak understands it: the text of knockback.yml, and the packet that it calls for.

import { modernHit, packetOf, vanillaHit } from '../e2e/checks/formulas.js';

/** The rings stand in columns, this far apart. Each column but the last is an arena. */
export const RING_SPACING = 24;
const ARENAS = ['vanilla', 'sumo', 'combo', 'server'];
const DEFAULT_PROFILE = 'classic';
export const PROFILES = [...ARENAS, DEFAULT_PROFILE];
/** An arena ends this far east of its rings' middle, so that fights cross the border. */
const BORDER = 4;

const VANILLA_RANGES = {
  horizontal: [0.25, 0.5],
  vertical: [0.25, 0.45],
  'horizontal-extra': [0.3, 0.6],
  'vertical-extra': [0, 0.15],
  'vertical-limit': [0.3, 0.5],
  friction: [1.5, 3],
};
const MMC_RANGES = {
  'total-horizontal': [0.6, 1],
  'total-vertical': [0.7, 1.1],
  'idle-reduction': [0.5, 0.7],
  'range-factor': [0.02, 0.05],
  'max-reduction': [0.2, 0.4],
  'start-range': [2.5, 3.2],
  'vertical-limit': [0.3, 0.5],
};

/** The file's profiles: the keys that stay, and the ranges of those that the soak changes. */
export const EDITABLE = {
  classic: { fixed: { algorithm: 'vanilla' }, ranges: VANILLA_RANGES },
  combo: { fixed: { algorithm: 'vanilla', 'hit-delay': 6 }, ranges: VANILLA_RANGES },
  // MMC's packets are the same at any ping, so the forecast runs and the oracle still holds.
  sumo: { fixed: { extends: 'mmc', 'attack-buffer': 2, 'ping-compensation': 'on' }, ranges: MMC_RANGES },
};

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const lastBlockOf = (column) => column * RING_SPACING + BORDER;

export const drawValue = (random, range) => Number(random.between(...range).toFixed(4));

/** Maps each of the file's profiles to its values. */
export const drawValues = (random) =>
  mapValues(EDITABLE, ({ ranges }) => mapValues(ranges, (range) => drawValue(random, range)));

export function fileOf(values) {
  const profiles = Object.entries(EDITABLE).flatMap(([name, { fixed }]) => [
    `  ${name}:`,
    ...Object.entries({ ...fixed, ...values[name] }).map(([key, value]) => `    ${key}: ${value}`),
  ]);
  const arenas = ARENAS.map((profile, column) => {
    const region = `{from: [${lastBlockOf(column - 1) + 1}, -64, -9999], to: [${lastBlockOf(column)}, 9999, 9999]}`;
    return `  column-${column}: {world: world, profile: ${profile}, region: ${region}}`;
  });
  return [`default-profile: ${DEFAULT_PROFILE}`, 'profiles:', ...profiles, 'arenas:', ...arenas, ''].join('\n');
}

function mmcHit({ away, yaw, level }, values) {
  const distance = Math.hypot(...away);
  const facing = [-Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
  const { 'total-horizontal': total, 'idle-reduction': idle, 'max-reduction': most } = values;
  const reduction = distance > values['start-range'] ? Math.min(values['range-factor'] * (distance - most), most) : 0;
  const push = Math.max(total * idle - reduction, 0) + level * total * (1 - idle);
  const [x, z] = facing.map((aim, axis) => (push * (away[axis] / distance + aim)) / 2);
  return [x, Math.min(0.4 * values['total-vertical'], values['vertical-limit']), z];
}

function velocityOf(hit, profile, values, combat) {
  const sprints = hit.charged && (profile === 'sumo' ? hit.sprintFlag : hit.sprinting);
  const inputs = { ...hit, level: hit.enchantment + Number(sprints) };
  if (profile === 'sumo') {
    return mmcHit(inputs, values);
  }
  if (!values) {
    return profile === 'server' && combat === 'modern' ? modernHit(inputs) : vanillaHit(inputs);
  }
  const { 'horizontal-extra': horizontalExtra, 'vertical-extra': verticalExtra, 'vertical-limit': limit } = values;
  return vanillaHit(inputs, { ...values, horizontalExtra, verticalExtra, limit });
}

/** `assigned` maps entity ids to profiles. `combat` is the server's, as in server-kinds.js. */
export function outcomeOf(hit, { values, assigned }, combat) {
  const column = ARENAS.findIndex((_, index) => Math.floor(hit.x) <= lastBlockOf(index));
  const profile = assigned[hit.player] ?? ARENAS[column] ?? DEFAULT_PROFILE;
  return { profile, packet: packetOf(velocityOf(hit, profile, values[profile], combat)) };
}
