// No part of native/ may include, however indirectly, a part that includes it back.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path/posix';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const NATIVE = fileURLToPath(new URL('../../native', import.meta.url));
// What CMake adds to the include path, besides the including file's own folder and part.
const SHARED_FOLDERS = ['include', 'text', 'report', 'cli'];

function sourcesIn(folder) {
  return fs.readdirSync(path.join(NATIVE, folder), { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? sourcesIn(file) : [file].filter((name) => /\.[ch]$/.test(name));
  });
}

// A [from, to] pair for each #include of one file of native/ by another.
function includeEdges() {
  const files = sourcesIn('');
  return files.flatMap((file) => {
    const folders = [path.dirname(file), file.split('/')[0], ...SHARED_FOLDERS];
    return [...fs.readFileSync(path.join(NATIVE, file), 'utf8').matchAll(/^#include "(.+)"/gm)]
      .map(([, name]) => folders.map((folder) => path.join(folder, name)).find((found) => files.includes(found)))
      .filter(Boolean)
      .map((included) => [file, included]);
  });
}

// The cycles that a depth-first search meets, once `groupOf` has merged files into larger units.
function findCycles(edges, groupOf) {
  const grouped = edges.map((edge) => edge.map(groupOf)).filter(([from, to]) => from !== to);
  const finished = new Set();
  const cycles = new Set();
  function visit(node, ancestors) {
    if (ancestors.includes(node)) {
      cycles.add([...ancestors.slice(ancestors.indexOf(node)), node].join(' -> '));
    } else if (!finished.has(node)) {
      grouped.filter(([from]) => from === node).forEach(([, to]) => visit(to, [...ancestors, node]));
      finished.add(node);
    }
  }
  grouped.forEach(([from]) => visit(from, []));
  return [...cycles];
}

// x.c and the x.h beside it. A public header is a module of its own: it holds the types that all the others share.
const moduleOf = (file) => file.replace(/\.[ch]$/, '');
const edges = includeEdges();

test('the search finds a cycle that runs through a .c file', () => {
  const example = [['a.c', 'a.h'], ['a.c', 'b.h'], ['b.h', 'c.h']];
  assert.deepEqual(findCycles(example, moduleOf), []);
  assert.deepEqual(findCycles([...example, ['c.c', 'a.h']], moduleOf), ['a -> b -> c -> a']);
});

test('includes are resolved beside the file, in its part and among the public headers', () => {
  const included = edges.filter(([from]) => from === 'engine/hit/hit_batch.c').map(([, to]) => to);
  for (const header of ['engine/hit/hit_simd.h', 'engine/cpu/cpu.h', 'include/nkb/hit_batch.h']) {
    assert.ok(included.includes(header), header);
  }
});

test('no modules include each other', () => {
  assert.deepEqual(findCycles(edges, moduleOf), []);
});

test('no folders of the engine include each other', () => {
  assert.deepEqual(findCycles(edges.filter(([from]) => from.startsWith('engine/')), path.dirname), []);
});

test('public headers include only public headers', () => {
  assert.deepEqual(edges.filter(([from, to]) => from.startsWith('include/') && !to.startsWith('include/')), []);
});
