// Builds and runs the suite's Java parts.

import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isAtLeast } from './versions.js';

const SUITE = fileURLToPath(new URL('..', import.meta.url));
const EXAMPLE = path.join(SUITE, '..', '..', 'examples', 'duels');
const CACHE = path.join(SUITE, '..', '..', 'build', 'e2e-classes');
const LINK_CHECK = path.join(SUITE, '..', '..', 'scripts', 'link-check');
const ASM = '/usr/share/java/asm-all.jar';
const QUICK_START = '-XX:TieredStopAtLevel=1';

// 1.8 ignores the last two keys.
export const everyPlugin = ({ kind }) => `version: '1'
api-version: '${kind.apiVersion}'
folia-supported: true
`;
const PROBE_DESCRIPTION = `name: Probe
main: e2e.probe.ProbePlugin
commands:
  probe:
    description: Runs one of the probe's actions.
`;
const PRACTICE_DESCRIPTION = `name: Eden
main: e2e.practice.Practice
softdepend: [NativeKB, PlaceholderAPI]
commands:
  duel:
    description: Starts or ends a match.
`;
const PLACEHOLDER_DECLARATIONS = '../../java-shim/declarations/me/clip/placeholderapi/expansion';
/** Tells Paper that a plugin uses the server's own names, which need no remapping. */
const PLUGIN_MANIFEST = 'paperweight-mappings-namespace: mojang\n';
const LOAD_ORDER = {
  before: 'load: STARTUP\nloadbefore: [NativeKB]\n',
  after: 'softdepend: [NativeKB]\n',
};

export const hashOf = (inputs) => createHash('sha256').update(inputs.join('\n')).digest('hex');
const joinPaths = (paths) => paths.join(path.delimiter);

function sourcesIn(part) {
  const names = readdirSync(path.join(SUITE, part)).filter((name) => name.endsWith('.java'));
  return names.map((name) => path.join(SUITE, part, name));
}

/** Only a JDK as new as the server can read its classes. A bare runtime leaves the job to the JDK on the path. */
function compilerFor(java) {
  const beside = path.join(path.dirname(java), 'javac');
  return path.isAbsolute(java) && existsSync(beside) ? beside : 'javac';
}

/** Returns the folder of the classes. They are kept between runs, for as long as the sources and the server stay. */
function compile({ java, serverJar }, part, classPath, sources = sourcesIn(part)) {
  const inputs = [java, serverJar, statSync(serverJar).mtimeMs, ...sources.map((file) => readFileSync(file, 'utf8'))];
  const classes = path.join(CACHE, `${part}-${hashOf(inputs)}`);
  if (existsSync(classes)) {
    return classes;
  }
  mkdirSync(CACHE, { recursive: true });
  const unfinished = mkdtempSync(`${classes}-`);
  // --release 8 would hide java.lang.Record, which a modern server's classes extend.
  const level = ['-source', '8', '-target', '8', '-Xlint:-options', '-nowarn'];
  // Server jars carry Log4j's annotation processor, which has no business here.
  const options = [...level, '-proc:none', '-cp', joinPaths([unfinished, ...classPath]), '-d', unfinished];
  execFileSync(compilerFor(java), [`-J${QUICK_START}`, ...options, ...sources], { stdio: 'inherit' });
  renameSync(unfinished, classes);
  return classes;
}

/** Returns a jar in the run's folder. `files` maps more of its entries to their text. */
function pack({ folder }, name, classes, { manifest = '', files = {} }) {
  const extras = path.join(folder, name);
  mkdirSync(extras);
  Object.entries(files).forEach(([entry, text]) => writeFileSync(path.join(extras, entry), text));
  writeFileSync(`${extras}.txt`, manifest);
  const words = ['cfm', `${extras}.jar`, `${extras}.txt`, '-C', classes, '.', '-C', extras, '.'];
  execFileSync('jar', [`-J${QUICK_START}`, ...words], { stdio: 'inherit' });
  return `${extras}.jar`;
}

const packPlugin = (setup, name, classes, description) =>
  pack(setup, name, classes, { manifest: PLUGIN_MANIFEST, files: { 'plugin.yml': description } });

/** Returns which of these classes are `found` in the server's jars, and the game's `version` if they tell it. */
export function classesOnServer(setup, names) {
  const classPath = joinPaths([compile(setup, 'inspect', []), ...setup.serverClassPath]);
  const words = [QUICK_START, '-cp', classPath, 'e2e.inspect.Contents', ...names];
  const output = execFileSync(setup.java, words, { encoding: 'utf8' });
  return { found: output.split('\n'), version: /"name": *"([\d.]+)/.exec(output)?.[1] };
}

export function probeSources(kind) {
  const platform = kind.platformSources.map((name) => path.join(SUITE, 'probe', 'platform', `${name}.java`));
  return [...sourcesIn('probe'), ...platform];
}

/** Returns the jar of a plugin from these sources, with this text as its plugin.yml. */
export function buildPlugin(setup, name, sources, description) {
  return packPlugin(setup, name, compile(setup, name, setup.serverClassPath, sources), description);
}

/** Returns the probe as two jars, `{before, after}`, named for when they load relative to NativeKB. */
export function buildProbes(setup, kind) {
  const classes = compile(setup, 'probe', setup.serverClassPath, probeSources(kind));
  const description = PROBE_DESCRIPTION + everyPlugin(setup);
  return Object.fromEntries(Object.entries(LOAD_ORDER)
    .map(([order, lines]) => [order, packPlugin(setup, `probe-${order}`, classes, description + lines)]));
}

/** Returns the plugins that make a server start sooner, by their file names. A new server's spawn area is small. */
export function buildStartHelpers(setup) {
  if (setup.kind.has.regions || isAtLeast(setup.kind.apiVersion, '1.21')) {
    return {};
  }
  const description = `name: NoSpawnArea\nmain: e2e.nospawn.NoSpawnArea\nload: STARTUP\n${everyPlugin(setup)}`;
  return { 'NoSpawnArea.jar': buildPlugin(setup, 'no-spawn', sourcesIn('no-spawn'), description) };
}

/** Returns the jar of an empty plugin, in whose name the probe can listen. Its class in rivals/ has the same name. */
export function buildRival(setup, name) {
  const source = path.join(SUITE, 'rivals', `${name}.java`);
  const description = `name: ${name}\nmain: e2e.rivals.${name}\n${everyPlugin(setup)}${LOAD_ORDER.after}`;
  return buildPlugin(setup, name, [source], description);
}

/** Returns the jar of a plugin that has Eden's name and events, and starts matches by command. */
export function buildPractice(setup) {
  const sources = [...sourcesIn('practice'), ...sourcesIn('../other-plugins/rip/diamond/practice/event')];
  const declarations = compile(setup, 'placeholders', setup.serverClassPath, sourcesIn(PLACEHOLDER_DECLARATIONS));
  const classes = compile(setup, 'practice', [declarations, ...setup.serverClassPath], sources);
  return packPlugin(setup, 'practice', classes, PRACTICE_DESCRIPTION + everyPlugin(setup));
}

/** Returns the jars of the plugins in stand-ins/, each with its classes from tests/other-plugins and one command. */
export function buildStandIns(setup) {
  const packages = { StrikePractice: 'ga', ZonePracticePro: 'dev/nandi0813', OldCombatMechanics: 'kernitus' };
  return Object.entries(packages).map(([name, folder]) => {
    const root = path.join(SUITE, '..', 'other-plugins', folder);
    const sources = readdirSync(root, { recursive: true }).filter((file) => file.endsWith('.java'))
      .map((file) => path.join(root, file));
    const description = `name: ${name}\nmain: e2e.standins.${name}Plugin\ncommands: {${name.toLowerCase()}: {}}\n`;
    return buildPlugin(setup, `${name}-stand-in`, [path.join(SUITE, 'stand-ins', `${name}Plugin.java`), ...sources],
      description + everyPlugin(setup));
  });
}

/** Returns the example plugin's jar, compiled against the plugin's as its author would. */
export function buildExample(setup) {
  const sources = [path.join(EXAMPLE, 'src', 'org', 'example', 'duels', 'DuelsPlugin.java')];
  const classes = compile(setup, 'example', [setup.pluginJar, ...setup.serverClassPath], sources);
  return packPlugin(setup, 'example', classes, readFileSync(path.join(EXAMPLE, 'plugin.yml'), 'utf8'));
}

/** Returns a jar with the plugin's files, each at another place in it, as in a new version. */
export function repackPlugin({ folder, pluginJar }) {
  const files = mkdtempSync(path.join(folder, 'repacked-'));
  const run = (...words) => execFileSync('jar', [`-J${QUICK_START}`, ...words], { cwd: files, stdio: 'inherit' });
  run('xf', pluginJar);
  run('cf0M', `${files}.jar`, '.');
  return `${files}.jar`;
}

/** Returns Java's options for a server that starts quickly, and does not wait between its ticks. */
export function hurryOptions(setup, kind) {
  // A larger metaspace saves the full collections that loading the game's classes would start.
  const memory = ['-XX:+UseSerialGC', '-Xms1G', '-XX:MetaspaceSize=256M'];
  return [QUICK_START, ...memory, ...classArchiveOptions(setup, kind), ...shortTickOptions(setup, kind)];
}

/** The Java that 1.21 needs can keep a server's classes, parsed and verified, for its next start. */
function classArchiveOptions({ java, serverJar }, kind) {
  const archive = path.join(CACHE, `${hashOf([java, serverJar])}.jsa`);
  const options = ['-XX:+AutoCreateSharedArchive', `-XX:SharedArchiveFile=${archive}`, '-Xlog:cds*=off'];
  return isAtLeast(kind.apiVersion, '1.21') ? options : [];
}

/** Returns Java's options for a server that does not wait between its ticks. */
export function shortTickOptions(setup, kind) {
  const options = ['-Dprobe.hurry=true'];
  if (kind.has.tickManager || kind.has.regions) {
    return options;
  }
  const manifest = `Premain-Class: e2e.agent.ShortTicks\nClass-Path: ${ASM}\n`;
  return [...options, `-javaagent:${pack(setup, 'agent', compile(setup, 'agent', [ASM]), { manifest })}`];
}

/** Returns whether the plugin links on the server, and the checker's summary or its list of problems. */
export function checkLinks(setup) {
  const jars = [...setup.serverClassPath, ...(setup.otherJars ?? [])];
  const words = ['--plugin', setup.pluginJar, '--version', setup.kind.version, ...jars];
  const result = spawnSync(LINK_CHECK, words, { encoding: 'utf8' });
  if (result.error) {
    throw result.error;
  }
  const links = result.status === 0;
  return { links, output: (links ? result.stdout : result.stdout + result.stderr).trim() };
}
