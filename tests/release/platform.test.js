// NKB_COMMAND holds, a word on each line, a way to run the command on some platform.
import { test } from 'node:test';
import { CALLS, assertBenchRuns, assertSameAsNkb } from '../jar/calls.js';

const command = process.env.NKB_COMMAND.split('\n');

for (const call of CALLS) {
  test(`nkb ${call.args.join(' ')}`, () => assertSameAsNkb(command, call));
}

test('nkb bench', () => assertBenchRuns(command));
