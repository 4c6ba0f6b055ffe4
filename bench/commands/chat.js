// Times every /kb subcommand on the tests' stand-in host, on a small server and on one ten times as large.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { profileName, profileNames } from './inputs.js';
import { requireCases } from './coverage.js';

const SHIM_TESTS = fileURLToPath(new URL('../../tests/shim', import.meta.url));
const MAIN = fileURLToPath(new URL('CommandTimes.java', import.meta.url));
const NETTY = ['common', 'buffer', 'transport', 'resolver'].map((part) => `/usr/share/java/netty-${part}.jar`);
const ASM = '/usr/share/java/asm-all.jar';
const OUTPUT = { encoding: 'utf8', stdio: ['pipe', 'pipe', 2] };

/**
 * Each has a name, a command and a part of its answer. They run in this order, and the last edit restores the file.
 * The console types them, or a player if the name says "in the game".
 */
function cases(size) {
  const last = profileName(size.profiles - 1);
  return [
    ['(nothing)', '', 'list all commands'],
    ['(a typo)', 'relaod', 'Did you mean'],
    ['help', 'help', '/kb bench'],
    ['list', 'list', `map-${10 * size.profiles - 1}`],
    ['show', `show ${last}`, 'Not set'],
    ['reload', 'reload', 'Reloaded'],
    ['create', `create new ${last}`, 'Created'],
    ['copy', `copy ${last} twin`, 'twin'],
    ['delete', 'delete twin', 'Deleted'],
    ['set', 'set new horizontal 0.5', 'Sprint hit'],
    ['set, a base of many', `set ${profileName(1)} vertical-limit 0.3`, 'Sprint hit'],
    ['set, five keys', 'set new vertical 0.3 friction 3 hit-delay 18 vertical-extra 0 vertical-limit 1', 'Sprint hit'],
    ['unset', 'unset new horizontal', 'Sprint hit'],
    ['default', 'default new', 'new'],
    ['bind', 'bind pit new world -900 0 -900 -800 99 -800', 'pit'],
    ['unbind', 'unbind map-0', 'map-0'],
    ['rule list', 'rule list', `party-${size.profiles - 1}`],
    ['rule remove', 'rule remove 1', 'ule 1'],
    ['rule add', 'rule add new kit spleef', 'spleef'],
    ['tune', `tune ${last} slide 2.5 sprint-slide 4.5`, 'tuned'],
    ['fit', 'fit recording.csv', 'fitted'],
    ['import', 'import fork.yml from windspigot', 'old-1'],
    ['undo', 'undo', 'Undid'],
    ['history', 'history', 'brings back'],
    ['restore', `restore ${size.versions + 1}`, 'Restored'],
    ['predict', `predict ${last} sprint`, 'slide'],
    ['compare', `compare ${profileNames(size.compared)}`, profileName(size.compared - 1)],
    ['assign', `assign * ${last}`, 'Assigned'],
    ['assign, a typo', 'assign Vic sumo-x', 'no profile'],
    ['clear', 'clear *', 'Cleared'],
    ['kit', 'kit * event-1', 'Set the kit'],
    ['kit, to show', 'kit *', 'Vic has'],
    ['kit none', 'kit * none', 'Removed'],
    ['why', 'why Vic', 'Last hit'],
    ['here', 'here Vic', 'Profile'],
    ['doctor', 'doctor', 'Hook'],
    ['record start', 'record start', 'Recording to'],
    ['record stop', 'record stop', 'Stopped'],
    ['test', `test ${last} player Vic`, 'Testing'],
    ['pos1, in the game', 'pos1', 'Corner'],
    ['pos2, in the game', 'pos2', 'Corner'],
    ['list, in the game', 'list', 'Profiles:'],
    ['edit, in the game', `edit ${last}`, '[Undo]'],
    ['test, in the game', `test ${last} sprint combo 3`, 'Testing'],
    ['dummy, in the game', `dummy ${last}`, 'Placed'],
    ['compare, in the game', `compare ${profileNames(size.compared)}`, 'flames'],
    ['bench, once', 'bench', 'move_batch'],
  ];
}

export function measureChat(build, folder, sizes) {
  const declarations = join(build, 'java/bukkit');
  const oldApi = join(folder, 'bukkit-1.8');
  const withApi = (api) => [folder, join(build, 'NativeKB.jar'), api, ASM, ...NETTY].join(delimiter);
  const classpath = withApi(oldApi);
  const sources = ['-sourcepath', SHIM_TESTS, MAIN, join(SHIM_TESTS, 'org/nativekb/host/ApiVersion.java')];
  const options = ['-encoding', 'UTF-8', '-proc:none', '-cp', withApi(declarations), '-d', folder];
  execFileSync('javac', [...options, ...sources], OUTPUT);
  execFileSync('java', ['-cp', classpath, 'org.nativekb.host.ApiVersion', declarations, oldApi], OUTPUT);
  const [small, large] = sizes.map((size) => {
    const recordings = join(size.folder, 'plugin/recordings');
    mkdirSync(recordings, { recursive: true });
    for (let i = 0; i < size.recordings; i++) {
      writeFileSync(join(recordings, `hits-${i}.csv`), '');
    }
    const input = cases(size).map((fields) => fields.join('\t')).join('\n');
    const args = ['-cp', classpath, 'CommandTimes', size.players, size.versions];
    const run = JSON.parse(execFileSync('java', args, { ...OUTPUT, input, cwd: size.folder }));
    requireCases('/kb', run.subcommands, cases(size).map(([, command]) => command));
    return run.times;
  });
  return Object.fromEntries(Object.keys(small).map((name) => [name, { small: small[name], large: large[name] }]));
}
