// The soak's knockback.yml, and the packet that it calls for after each hit.

import { facing as facingOf, packetOf, stockHit, vanillaHit, withPunch } from '../e2e/checks/formulas.js';

/** The rings stand in columns, this far apart. Each column but the last is an arena. */
export const RING_SPACING = 24;
const ARENAS = ['vanilla', 'sumo', 'combo', 'server'];
const DEFAULT_PROFILE = 'classic';
export const PROFILES = [...ARENAS, DEFAULT_PROFILE];
/** observer/Rings.java gives the permission to the bots of TNT rings, and the effect to those of the other kinds. */
const RULES = [
  { text: 'permission: soak.bedwars', profile: 'bedwars', holds: (hit) => hit.ringKind === 'tnt' },
  { text: 'effect: night_vision', profile: 'archers', holds: (hit) => hit.ringKind !== 'melee' },
  { text: 'item: blaze_rod', profile: 'combo', holds: (hit) => hit.item === 'BLAZE_ROD' },
];
export const CHOOSERS = ['assignment', ...RULES.map(({ text }) => text), 'place'];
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
  archers: {
    fixed: { algorithm: 'vanilla' },
    ranges: { ...VANILLA_RANGES, 'projectile-horizontal': [0.2, 0.6], 'projectile-vertical': [0.2, 0.4] },
  },
  bedwars: {
    fixed: { algorithm: 'vanilla' },
    ranges: { ...VANILLA_RANGES, 'tnt-horizontal': [0.6, 1.4], 'tnt-vertical': [0.3, 0.6] },
  },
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
  const rules = RULES.map(({ text, profile }) => `  - {${text}, profile: ${profile}}`);
  return [
    `default-profile: ${DEFAULT_PROFILE}`, 'profiles:', ...profiles, 'rules:', ...rules, 'arenas:', ...arenas, '',
  ].join('\n');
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

function tunedHit(inputs, values) {
  const { 'horizontal-extra': horizontalExtra, 'vertical-extra': verticalExtra, 'vertical-limit': limit } = values;
  return vanillaHit(inputs, { ...values, horizontalExtra, verticalExtra, limit });
}

const isWind = (server) => server.kind.has.windConfig;

/** WindSpigot's default profile, which it computes in doubles. */
function windHit({ before, away, yaw, level }) {
  const aim = facingOf(Math.fround((Math.fround(yaw) * Math.PI) / 180));
  const [x, z] = [before[0], before[2]].map((speed, axis) =>
    speed / 2 + (away[axis] / Math.hypot(...away)) * 0.35 + Math.fround(aim[axis] * level) * 0.425);
  return [x, Math.min(before[1] / 2 + 0.35, 0.4) + (level > 0 ? 0.085 : 0), z];
}

function serversHit(server, inputs) {
  const formula = server.kind.combat === 'legacy' ? 'vanilla' : 'modern';
  return isWind(server) ? windHit(inputs) : stockHit({ formula, version: server.version }, inputs);
}

function meleeHit(hit, profile, values, server) {
  // WindSpigot leaves a player sprinting after a sprint hit, and gives the next hit no bonus.
  const sprintsOnServer = hit.sprinting && !(isWind(server) && hit.isSprintSpent);
  const sprints = hit.charged && (profile === 'sumo' ? hit.sprintFlag : sprintsOnServer);
  const inputs = { ...hit, level: hit.enchantment + Number(sprints) };
  if (profile === 'sumo') {
    return mmcHit(inputs, values);
  }
  return profile === 'server' ? serversHit(server, inputs) : values ? tunedHit(inputs, values) : vanillaHit(inputs);
}

function projectileHit(hit, profile, values) {
  const { 'projectile-horizontal': horizontal, 'projectile-vertical': vertical } = values;
  const firstStage = tunedHit(hit, { ...values, horizontal, vertical });
  return hit.punch > 0 ? withPunch(firstStage, hit.punch, hit.flight) : firstStage;
}

function tntHit({ away }, profile, values) {
  const [x, z] = away.map((axis) => (axis / Math.hypot(...away)) * values['tnt-horizontal']);
  return [x, values['tnt-vertical'], z];
}

const FORMULAS = {
  melee: meleeHit,
  arrow: projectileHit,
  snowball: projectileHit,
  egg: projectileHit,
  zombie: (hit, profile, values) => tunedHit(hit, values),
  tnt: tntHit,
};
export const ATTACKS = Object.keys(FORMULAS);

function choose(hit, assigned) {
  if (hit.player in assigned) {
    return { chooser: 'assignment', profile: assigned[hit.player] };
  }
  const rule = RULES.find(({ holds }) => holds(hit));
  const column = ARENAS.findIndex((_, index) => Math.floor(hit.x) <= lastBlockOf(index));
  return { chooser: rule?.text ?? 'place', profile: rule?.profile ?? ARENAS[column] ?? DEFAULT_PROFILE };
}

/** `values` are those of drawValues(), and `assigned` maps entity ids to profiles. */
export function outcomeOf(hit, { values, assigned }, server) {
  const { chooser, profile } = choose(hit, assigned);
  return { chooser, profile, packet: packetOf(FORMULAS[hit.attack](hit, profile, values[profile], server)) };
}
