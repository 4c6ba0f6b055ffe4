// Files that go past a limit, and hostile ones that stay just below them all. `nkb check` reads them, unless the case
// ends in another command.
const MIB = 1 << 20;

const times = (count, text) => Array.from({ length: count }, (_, i) => text(i)).join('');
const list = (count, item) => `[${Array(count).fill(item).join(',')}]`;

/** Letters that look unrelated from one index to the next. */
const noise = (i, length) => times(length, (j) => String.fromCharCode(97 + ((Math.sin(i * 97 + j) + 1) * 1e6) % 26));

// The text that grows most when its letter case is folded, and a valid key that is nearly all soft hyphens.
const LIGATURES = '\uFDFA'.repeat(330);
const PADDED_KEY = `friction${'\u00AD'.repeat(500)}`;

const profiles = (count, body) => `profiles:\n${times(count, (i) => `  p${i}: ${body(i)}\n`)}`;
const arenas = (count, body) => `arenas:\n${times(count, (i) => `  a${i}: {${body(i)}}\n`)}`;
const rules = (count, body) => `rules:\n${times(count, (i) => `  - {${body(i)}, profile: mmc}\n`)}`;
const box = (from, to, world = 'w') => `world: ${world}, profile: mmc, region: {from: [${from}], to: [${to}]}`;
const copies = (count, body) => profiles(count, (i) => (i > 0 ? '*p' : `&p {${body}}`));
const bomb = (wrap) => `a0: &a0 {x: 1}\n${times(25, (i) => `a${i + 1}: &a${i + 1} ${wrap(list(9, `*a${i}`))}\n`)}`;
const mergeBomb = () => bomb((aliases) => `{<<: ${aliases}}`);

function missingProfiles() {
  const named = times(10_000, (i) => `  ${noise(i, 48)}:\n`);
  return `profiles:\n${named}${arenas(20_000, (i) => `world: w, profile: ${noise(-1 - i, 48)}`)}`;
}

function wrongValues() {
  const kinds = ['air', 'arrow', 'egg', 'rod', 'pearl', 'snowball', 'punch'];
  const keys = kinds.map((kind) => `${kind}-horizontal: *v , ${kind}-vertical: *v `);
  return copies(10_000, `resistance: &v ${LIGATURES}, ${keys}`);
}

const windSpigot = (count) =>
  `knockback:\n current: p0\n profiles:\n${times(count, (i) => `  p${i}: {add-vertical: 0}\n`)}`;
const listedWorlds = (count) => `old-player-knockback: {enabled: true, worlds: [${times(count, (i) => `w${i},`)}]}`;
const unknownKeys = (count) => `knockbackVertical: 1\n${times(count, (i) => `k${i}: 1\n`)}`;

function modesets(count) {
  const sets = times(count, (i) => `m${i}: [old-player-knockback],`);
  return `old-player-knockback: {}\nmodesets: {${sets}}\nworlds: {${times(count, (i) => `w${i}: [m${i}],`)}}`;
}

const REPLAY = 'replay --profile vanilla';
const WHICH = `which --world ${'x'.repeat(255)} --at 0,0,0 --config`;
const HITS =
  'scenario,attacker_x,attacker_z,attacker_yaw,attacker_sprinting,knockback_level,victim_x,victim_z,' +
  'victim_vx,victim_vy,victim_vz';

/** Each has the value that its message must give for the limit, and a function that writes the file. */
export const PAST_A_LIMIT = {
  'file size': ['8 MiB', () => `#${' '.repeat(64 * MIB)}`],
  'nesting, in brackets': ['32', () => '['.repeat(8 * MIB)],
  'nesting, in braces': ['32', () => '{a: '.repeat(2 * MIB)],
  'nesting, in dashes': ['32', () => '- '.repeat(4 * MIB)],
  'nesting, through aliases': ['32', () => profiles(9000, (i) => `&p${i} {${i > 0 ? `<<: *p${i - 1}` : ''}}`)],
  profiles: ['10000', () => profiles(450_000, () => '{}')],
  arenas: ['50000', () => arenas(200_000, () => 'world: w, profile: mmc')],
  'values, written out': ['1000000', () => `[${'1,'.repeat(4_000_000)}]`],
  'values, as keys': ['1000000', () => `{${'a,'.repeat(4_000_000)}}`],
  'values, in an alias bomb': ['1000000', () => bomb((aliases) => aliases)],
  'values, in a merge-key bomb': ['1000000', mergeBomb],
  'values, in empty documents': ['1000000', () => '---\n'.repeat(2 * MIB)],
  'world names': ['100000', () => arenas(50_000, (i) =>
    `profile: mmc, world: ${i > 0 ? '*w ' : `&w "${times(200, (j) => `w${j},`)}"`}`)],
  'world names, long ones': ['100000', () =>
    arenas(1, () => `world: [&w ${'x'.repeat(1000)}${',*w '.repeat(900_000)}]`)],
  rules: ['2000', () => rules(200_000, (i) => `kit: k${i}`)],
  'values of rules': ['8 MiB', () =>
    rules(1, () => `placeholder: a_b, equals: [&v ${LIGATURES}${',*v '.repeat(900_000)}]`)],
  'one text': ['1024', () => `a: "${'x'.repeat(8 * MIB - 9)}"`],
  '%TAG lines': ['100', () => `${times(400_000, (i) => `%TAG !${i}! x\n`)}---\n{}`],
  '%TAG lines, one long': ['100 lines of 1024', () =>
    `%TAG !a! tag:yaml.org,2002:${'x'.repeat(4 * MIB)}\n---\n${list(500_000, '!a!a 1')}`],
  'messages, of unknown keys': ['10000', () => profiles(1, () => `{${`${noise(1, 20)},`.repeat(300_000)}}`)],
  'messages, of missing profiles': ['10000', missingProfiles],
  'messages, of long values behind aliases': ['10000', wrongValues],
  'messages, of a long key behind aliases': ['10000', () => copies(9000, `&k ${LIGATURES}: 1${',*k '.repeat(100)}`)],
  'messages, of a long name behind aliases': ['10000', () => `profiles: {&k ${LIGATURES}: ${',*k '.repeat(990_000)}}`],
  'import, profiles': ['10000', () => windSpigot(280_000), 'import'],
  'import, worlds': ['50000', () => listedWorlds(990_000), 'import'],
  'import, values in a list': ['250000', () => unknownKeys(500_000), 'import'],
  'import, a merge-key bomb': ['1000000', mergeBomb, 'import'],
  'CSV row': ['65536', () => `${HITS}\n${'1'.repeat(64 * MIB)}`, REPLAY],
  'CSV row, in quotes': ['65536', () => `${HITS}\n"${'1\n'.repeat(8 * MIB)}"`, REPLAY],
  'CSV row, in many quotes': ['65536', () => `${HITS}\n"${`\n"${',1'.repeat(9000)},"`.repeat(900)}"`, REPLAY],
  'CSV columns': ['64', () => `${HITS}${times(8000, (i) => `,c${i}`)}\n`, REPLAY],
  'CSV lines above the header': ['100', () => `${`${LIGATURES},`.repeat(60)}\n`.repeat(200), REPLAY],
  'CSV rows to fit': [
    '100000', () => `${HITS},packet_x,packet_y,packet_z\n${'s,0,0,0,1,0,0,2,0,0,0,0,1,1\n'.repeat(200_000)}`, 'fit',
  ],
};

/** Each has its full size, and a function that writes a file of any size up to that, which is accepted. */
export const BELOW_THE_LIMITS = {
  profiles: [10_000, (n) => profiles(n, (i) => `{horizontal: 0.${i}, friction: 3, sprint-rule: every-hit}`)],
  'profiles, in one chain': [10_000, (n) => profiles(n, (i) => `{extends: ${i + 1 < n ? `p${i + 1}` : 'mmc'}}`)],
  arenas: [50_000, (n) => arenas(n, (i) => box([i * 40, 0, 0], [i * 40 + 30, 99, 30]))],
  'arenas, overlapping': [50_000, (n) => arenas(n, (i) => box([0, i, 0], [30, i + 9, 30]))],
  'arenas, nested': [50_000, (n) => arenas(n, (i) => box([-i, 0, -i], [i, 9, i]))],
  'arenas, huge': [50_000, (n) => arenas(n, (i) => box([i - 2e9, 0, -2e9], [2e9, 9, 2e9]))],
  'arenas, long and thin': [50_000, (n) =>
    arenas(n, (i) => (i % 2 ? box([i, 0, 0], [i, 9, 5e4]) : box([0, 0, i], [5e4, 9, i])))],
  'arenas, all in one place': [50_000, (n) => arenas(n, () => box([0, 0, 0], [9, 9, 9]))],
  'arenas, each in its world': [50_000, (n) => arenas(n, (i) => box([0, 0, 0], [9, 9, 9], `w${i}`))],
  'arenas, each in two worlds': [50_000, (n) => arenas(n, (i) => box([0, 0, 0], [9, 9, 9], `[v${i}, w${i}]`))],
  'world patterns': [50_000, (n) => arenas(n, (i) => `world: "*x*x*xxxxxxxxxx${i}*", profile: mmc`), WHICH],
  'a long world behind aliases': [50_000, (n) =>
    arenas(n, (i) => `profile: mmc, world: ${i > 0 ? '*w ' : `&w ${LIGATURES}`}`)],
  'a long profile name behind aliases': [50_000, (n) =>
    `profiles: {&p ${LIGATURES}: }\n${arenas(n, (i) => `world: w${i}, profile: *p `)}`],
  'a long key behind aliases': [490_000, (n) => profiles(1, () => `{<<: [&m {${PADDED_KEY}: 1}${',*m '.repeat(n)}]}`)],
  'a long name behind aliases': [490_000, (n) => `profiles: {<<: [{&k ${LIGATURES}: }${',{*k }'.repeat(n)}]}`],
  rules: [2000, (n) => rules(n, (i) => `kit: k${i}`)],
  'rules, with long lists': [2000, (n) => rules(n, (i) => `kit: [${times(49, (j) => `"*k${j}x${i}*",`)}]`)],
  anchors: [600_000, (n) => `<<: [${times(n, (i) => `&${i} {},`)}]`],
  'deep brackets': [30_000, (n) => `<<: ${list(n, `${'{<<: '.repeat(29)}{}${'}'.repeat(29)}`)}`],
  'import, profiles': [10_000, windSpigot, 'import'],
  'import, worlds': [50_000, listedWorlds, 'import'],
  'import, modesets': [50_000, modesets, 'import'],
  'import, unknown keys': [249_990, unknownKeys, 'import'],
  'rows of hits': [100_000, (n) => `${HITS}\n${times(n, (i) => `s,0,0,${i % 360},1,0,0.${i},2,0,0,0\n`)}`, REPLAY],
  'rows of ticks': [100_000, (n) => `tick,forward,jump\n${times(n, (i) => `${i},1,1\n`)}`, 'simulate'],
};
