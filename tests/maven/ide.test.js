// java-shim/pom.xml compiles what CMake compiles.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build, filesIn, folder, maven } from './maven.js';

const JAVA_8 = 52;

const target = join(folder, 'target');
maven('--file', 'java-shim/pom.xml', `-Doutput.directory=${target}`, 'test-compile');

const madeByCmake = (...names) => names.flatMap((name) => filesIn(join(build, 'java', name))).sort();

test("it has the plugin's classes and the declarations", () => {
  assert.deepEqual(filesIn(join(target, 'classes')), madeByCmake('shim', 'bukkit', 'placeholders'));
});

test("it has the tests' classes", () => {
  assert.deepEqual(filesIn(join(target, 'test-classes')), madeByCmake('shim_tests', 'modern_tests'));
});

test('it holds the plugin to Java 8, as CMake does', () => {
  for (const classes of [join(target, 'classes'), join(build, 'java/shim')]) {
    assert.equal(readFileSync(join(classes, 'org/nativekb/api/KnockbackService.class')).readUInt16BE(6), JAVA_8);
  }
});
