// Seeded files like those of a practice network, of any size.
const KITS = ['nodebuff', 'sumo', 'combo', 'boxing', 'bridge', 'bedfight', 'gapple', 'builduhc', 'archer', 'soup'];
const BASES = ['vanilla', 'kohi', 'vanilla'];
const ITEMS = ['stick', 'diamond_sword', 'iron_axe', 'wool'];
const STANDING_VY = -0.0784000015258789;

const times = (count, text) => Array.from({ length: count }, (_, i) => text(i)).join('');

/** Returns a function that gives a number in a range, in the same order in every run. */
function seededRange() {
  let state = 2027;
  return (min, max) => {
    state = (state * 48271) % 2147483647;
    return min + ((max - min) * state) / 2147483647;
  };
}

export const profileName = (i) => `${KITS[i % KITS.length]}-${Math.floor(i / KITS.length)}`;
export const profileNames = (count) => Array.from({ length: count }, (_, i) => profileName(i)).join(' ');

function profile(i, between) {
  const base = i < KITS.length ? BASES[i % BASES.length] : profileName(i % KITS.length);
  return `  # Tested on ${1 + (i % 28)} March
  ${profileName(i)}:
    extends: ${base}
    horizontal: ${between(0.3, 0.45).toFixed(3)}
    vertical: ${between(0.3, 0.38).toFixed(3)}
    horizontal-extra: ${between(0.35, 0.5).toFixed(3)}   # sprint hits
    friction: ${between(1.8, 2.4).toFixed(2)}
    hit-delay: ${i % KITS.length === 2 ? 3 : 20}

`;
}

function rule(i, profiles) {
  const conditions = [
    `kit: [${profileName(i)}, ranked-${profileName(i)}]`,
    `kit: event-${i}, item: ${ITEMS[i % ITEMS.length]}`,
    `kit: 'cup${i}_*', world: world`,
    `kit: party-${i}, effect: speed`,
  ];
  return `  - {${conditions[i % conditions.length]}, profile: ${profileName(i % profiles)}}\n`;
}

/** Copies of maps on a grid in one world. Every tenth arena is a pattern of worlds instead. */
function arena(i, profiles) {
  const [x, z] = [200 * (i % 100), 200 * Math.floor(i / 100)];
  const place = i % 10 === 9 ? `world: match${i}_*`
    : `world: world\n    region:\n      from: [${x - 40}, 0, ${z - 60}]\n      to: [${x + 40}, 140, ${z + 60}]`;
  return `  map-${i}:\n    profile: ${profileName(i % (profiles - 1))}\n    ${place}\n`;
}

/** A knockback.yml with ten arenas and one rule for each profile. */
export function configuration(profiles) {
  const between = seededRange();
  return `default-profile: ${profileName(0)}

profiles:
${times(profiles, (i) => profile(i, between))}rules:
${times(profiles, (i) => rule(i, profiles))}
arenas:
${times(10 * profiles, (i) => arena(i, profiles))}`;
}

/** WindSpigot's knockback.yml. */
export function forkConfiguration(profiles) {
  const between = seededRange();
  return `knockback:\n  current: old-0\n  profiles:\n${times(profiles, (i) => `    old-${i}:
      stop-sprint: true
      friction-horizontal: 2.0
      friction-vertical: 2.0
      horizontal: ${between(0.3, 0.45).toFixed(3)}
      vertical: ${between(0.3, 0.38).toFixed(3)}
      vertical-max: 0.4
      vertical-min: -1.0
      extra-horizontal: ${between(0.35, 0.5).toFixed(3)}
      extra-vertical: 0.1
`)}`;
}

/** Melee hits without results. With no `decimals`, a number has all its digits, as in a recording. */
export function hits(rows, decimals) {
  const between = seededRange();
  const written = (number) => (decimals === undefined ? number : Number(number.toFixed(decimals)));
  const row = () => {
    const [x, z, angle, reach] = [between(-900, 900), between(-900, 900), between(-Math.PI, Math.PI), between(1, 3.4)];
    const yaw = Math.fround((angle * 180) / Math.PI + between(-12, 12));
    const isInAir = between(0, 1) < 0.6;
    const attacker = [x, 64, z, yaw, Number(between(0, 1) < 0.7), Math.floor(between(0, 1.3) ** 3)];
    const victim = [x - reach * Math.sin(angle), isInAir ? between(64, 65.2) : 64, z + reach * Math.cos(angle)];
    const motion = isInAir ? [between(-0.3, 0.3), between(-0.4, 0.4), between(-0.3, 0.3)] : [0, STANDING_VY, 0];
    return `duel,${[...attacker, ...victim, Number(!isInAir), ...motion].map(written)}\n`;
  };
  return 'scenario,attacker_x,attacker_y,attacker_z,attacker_yaw,attacker_sprinting,knockback_level,' +
    `victim_x,victim_y,victim_z,victim_on_ground,victim_vx,victim_vy,victim_vz\n${times(rows, row)}`;
}

/** Runs of ten seconds, in which a player strafes, turns and jumps, and is hit once a second. */
export function ticks(rows) {
  const between = seededRange();
  const row = (i) => {
    const packet = i % 20 === 10 ? [between(-6000, 6000), 2886, between(-6000, 6000)].map(Math.round) : ',,';
    const keys = [1, (Math.floor(i / 7) % 3) - 1, between(-180, 180).toFixed(2), 1, Number(i % 31 === 0)];
    return `run${Math.floor(i / 200)},${i % 200},${keys},${packet}\n`;
  };
  return `scenario,tick,forward,strafe,yaw,sprint,jump,packet_x,packet_y,packet_z\n${times(rows, row)}`;
}
