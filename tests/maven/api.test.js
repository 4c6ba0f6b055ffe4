// Uses NativeKB-api.zip as a plugin's author would.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { nkb } from '../cli/nkb.js';
import { build, filesIn, folder, localRepository, maven, output } from './maven.js';

const PACKAGE = 'org/nativekb/api';
const ARTIFACT = 'org/nativekb/nativekb-api';

const version = nkb('--version').out.trim().split(' ')[1];
const stem = `${ARTIFACT}/${version}/nativekb-api-${version}`;
const sources = filesIn(join('java-shim/src', PACKAGE));

function unpacked(archive, name) {
  output('unzip', '-q', archive, '-d', join(folder, name));
  return join(folder, name);
}

const repository = unpacked(join(build, 'NativeKB-api.zip'), 'my repository');

function assertSameFiles(actual, expected) {
  assert.deepEqual(filesIn(actual), filesIn(expected));
  for (const name of filesIn(expected)) {
    assert.deepEqual(readFileSync(join(actual, name)), readFileSync(join(expected, name)), name);
  }
}

/** Debian has no Bukkit, so the declarations take the name that the example asks for. */
function installDeclarationsAsSpigot() {
  const spigot = '1.8.8-R0.1-SNAPSHOT';
  const home = join(localRepository, 'org/spigotmc/spigot-api', spigot);
  mkdirSync(home, { recursive: true });
  output('java', '-cp', join(build, 'java/tools'), 'PackJar', join(home, `spigot-api-${spigot}.jar`),
    join(build, 'java/bukkit'));
  writeFileSync(join(home, `spigot-api-${spigot}.pom`), `<project><modelVersion>4.0.0</modelVersion>
    <groupId>org.spigotmc</groupId><artifactId>spigot-api</artifactId><version>${spigot}</version></project>`);
}

test('the repository has the jar, its pom, sources and Javadoc, each with its checksum', () => {
  const files = [`${ARTIFACT}/maven-metadata.xml`, ...['.jar', '.pom', '-sources.jar', '-javadoc.jar']
    .map((end) => stem + end)];
  assert.deepEqual(filesIn(repository), files.flatMap((name) => [name, `${name}.sha1`]).sort());
  for (const path of files.map((name) => join(repository, name))) {
    assert.equal(readFileSync(`${path}.sha1`, 'utf8'), createHash('sha1').update(readFileSync(path)).digest('hex'));
  }
});

test("the jar has the plugin's own API classes, and no others", () => {
  const classes = unpacked(join(repository, `${stem}.jar`), 'classes');
  assertSameFiles(join(classes, PACKAGE), join(unpacked(join(build, 'NativeKB.jar'), 'plugin'), PACKAGE));
  assert.deepEqual(filesIn(classes).filter((name) => !name.startsWith(PACKAGE)),
    ['META-INF/maven/org.nativekb/nativekb-api/pom.xml']);
});

test('every class has its source and its page of Javadoc', () => {
  assertSameFiles(join(unpacked(join(repository, `${stem}-sources.jar`), 'sources'), PACKAGE),
    join('java-shim/src', PACKAGE));
  const pages = filesIn(join(unpacked(join(repository, `${stem}-javadoc.jar`), 'javadoc'), PACKAGE));
  for (const source of sources) {
    assert.ok(pages.includes(source.replace('package-info', 'package-summary').replace('.java', '.html')), source);
  }
});

test('examples/duels builds against the repository', () => {
  const project = join(folder, 'duels');
  cpSync('examples/duels', project, { recursive: true });
  rmSync(join(project, 'target'), { recursive: true, force: true });
  assert.ok(readFileSync(join(project, 'pom.xml'), 'utf8').includes(`<version>${version}</version>`),
    `examples/duels/pom.xml must ask for nativekb-api ${version}`);
  installDeclarationsAsSpigot();
  maven('--file', project, `-Dnativekb.repository=${pathToFileURL(repository)}`, 'package');
  const contents = filesIn(unpacked(join(project, 'target/duels-1.jar'), 'example'));
  assert.deepEqual(contents.filter((name) => !name.startsWith('META-INF/')),
    ['org/example/duels/DuelsPlugin.class', 'plugin.yml']);
});

test('the jar alone can be installed, and knows its name', () => {
  rmSync(join(localRepository, ARTIFACT), { recursive: true, force: true });
  const jar = join(repository, `${stem}.jar`);
  maven('org.apache.maven.plugins:maven-install-plugin:3.1.0:install-file', `-Dfile=${jar}`);
  assert.deepEqual(readFileSync(join(localRepository, `${stem}.jar`)), readFileSync(jar));
});
