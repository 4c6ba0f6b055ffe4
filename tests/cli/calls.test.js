import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { openSync } from 'node:fs';
import { test } from 'node:test';
import { nkb, program } from './nkb.js';

test('every subcommand in the overview has help', () => {
  const names = [...nkb('--help').out.matchAll(/^ {2}(\w+) /gm)].map((match) => match[1]);
  assert.ok(names.includes('replay'));
  for (const name of names) {
    const { status, out, err } = nkb(`${name} --help`);
    assert.deepEqual([status, err], [0, '']);
    assert.match(out, new RegExp(`^Usage: nkb ${name}`));
  }
});

for (const [call, status, message] of [
  ['', 2, /Usage: nkb COMMAND/],
  ['chek', 2, /Try 'nkb check'/],
  ['check', 2, /FILE is missing/],
  ['check a b', 2, /'b' is one argument too many/],
  ['hit', 2, /--profile is missing/],
  ['hit --profile', 2, /--profile needs a value/],
  ['hit --profile mmc --profile mmc', 2, /given twice/],
  ['hit --profile mmc --sprnt', 2, /Unknown option '--sprnt'\. Did you mean '--sprint'/],
  ['hit --profile mmc --s', 2, /Unknown option '--s'/],
  ['check -- --help', 1, /^--help: Cannot open the file/],
  ['hit --profile mmc -x', 2, /Unknown option '-x'/],
  ['hit --profile mmc --sprint=2', 2, /can only be on or off/],
  ['hit --profile mmc --distance -1', 2, /from 0 to 64/],
  ['hit --profile mmc --knockback 1.5', 2, /whole number/],
  ['which --world w --at 1,2', 2, /three numbers/],
  ['which --world w --at 1,2,3,4', 2, /three numbers/],
  ['hit --profile mmc --floor sand', 2, /ordinary, slime, ice/],
  ['hit --profile mmc --cps 5 --victim idle', 2, /only for a victim who sprints/],
  ['hit --profile mmc --clicks double', 2, /needs --cps/],
  ['cps --profile mmc --delay 30,10', 2, /backwards/],
  ['motion steady --ticks 3', 2, /no meaning here/],
  ['motion sideways', 2, /steady, after or arc/],
  ['compare mmc --html no-such-folder/page.html', 1, /Cannot write the file/],
  ['hit --profile mcc', 1, /Did you mean 'mmc'/],
  ['hit --profile server', 1, /uses the server's own knockback/],
  ['check no-such.yml', 1, /no-such.yml: Cannot open the file/],
  ['check tests', 1, /tests: Cannot read the file/],
  ['check /dev/zero', 1, /limit is 8 MiB/],
  ['replay --profile mmc tests', 1, /^tests: Cannot read the file/],
]) {
  test(`nkb ${call} exits ${status}`, () => {
    const result = nkb(call);
    assert.deepEqual([result.status, result.out], [status, '']);
    assert.match(result.err, message);
  });
}

test('a result that cannot be written is a failure', () => {
  const { status, stderr } = spawnSync(program, ['show', 'mmc'], { stdio: ['ignore', openSync('/dev/full', 'w')] });
  assert.equal(status, 1);
  assert.match(String(stderr), /Cannot write/);
});

test('options may be cut short, and stand on either side of the operands', () => {
  const usual = nkb('compare mmc vanilla --floor ice --json');
  assert.equal(usual.status, 0);
  for (const call of ['compare --json mmc --floor=ice vanilla', 'compare --fl ice --js=on -- mmc vanilla']) {
    assert.deepEqual(nkb(call), usual);
  }
  assert.deepEqual(nkb('hit -h --nonsense'), nkb('hit --help'));
});
