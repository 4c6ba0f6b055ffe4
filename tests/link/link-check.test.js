// scripts/link-check, on a made-up plugin and made-up APIs.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(new URL('../../scripts/link-check', import.meta.url));
const QUICK_START = '-J-XX:TieredStopAtLevel=1';
const folder = mkdtempSync(path.join(os.tmpdir(), 'nativekb-link-'));
after(() => rmSync(folder, { recursive: true }));

function write(file, text) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

/** `sources` maps a class's full name to its text. Returns the folder of the classes. */
function compile(name, sources, classPath = folder) {
  const files = Object.entries(sources).map(([type, text]) => write(
    path.join(folder, 'src', name, `${type.replaceAll('.', '/')}.java`),
    `package ${type.replace(/\.\w+$/, '')};\n${text}`));
  const classes = path.join(folder, name);
  execFileSync('javac', [QUICK_START, '-cp', classPath, '-d', classes, ...files]);
  return classes;
}

function pack(classes, version) {
  if (version) {
    write(path.join(classes, 'META-INF/maven/org.spigotmc/spigot-api/pom.properties'), `version=${version}-R0.1\n`);
  }
  execFileSync('jar', [QUICK_START, 'cf', `${classes}.jar`, '-C', classes, '.']);
  return `${classes}.jar`;
}

const SINCE = '@org.nativekb.declarations.Since';
const OLD_API = {
  'org.bukkit.Entity': 'public interface Entity { int id(); void push(); double gone(); }',
  'org.bukkit.Player': 'public interface Player extends Entity { }',
  'org.bukkit.Task': 'public interface Task { void run(); }',
  'org.bukkit.Vector': 'public class Vector { public double x; public static Vector zero() { return null; } }',
  'org.spigotmc.Marker': 'public class Marker { }',
};
const declarations = compile('declarations', {
  ...OLD_API,
  'org.nativekb.declarations.Since':
    'public @interface Since { String spigot() default ""; String paper() default ""; String until() default ""; }',
  'org.bukkit.Entity': `public interface Entity {
    int id();
    ${SINCE}(spigot = "1.20.4", paper = "1.19.4") void push(int times);
    ${SINCE}(spigot = "1.8.8", until = "1.21") double gone();
  }`,
  'io.papermc.paper.Knock': `${SINCE}(paper = "1.20") public class Knock { public enum Cause { HIT } }`,
  'io.netty.Channel': 'public interface Channel { void flush(); }',
});
const plugin = pack(compile('plugin', {
  'example.Plugin': `import org.bukkit.*;
    public class Plugin implements Task {
      public void run() { }
      Object use(Player player, io.netty.Channel channel) {
        player.push(player.id() + (int) (player.gone() + Vector.zero().x));
        channel.flush();
        return io.papermc.paper.Knock.Cause.HIT;
      }
    }`,
}, declarations));
const oldApi = pack(compile('old', OLD_API), '1.8.8');

function check(...words) {
  const { status, stdout, stderr } = spawnSync(SCRIPT, ['--plugin', plugin, '--declarations', declarations, ...words],
    { encoding: 'utf8' });
  return { status, lines: (status === 2 ? stderr : stdout).trim().split('\n') };
}

function assertProblems({ status, lines }, problems) {
  assert.deepEqual(lines.slice(0, -1).filter((line) => !line.startsWith('In another form')), problems);
  assert.equal(status, problems.length > 0 ? 1 : 0);
}

const NO_PUSH = 'org/bukkit/Player.push (I)V: missing';

test('an old API may lack what came later, and a library that is not given is not checked', () => {
  const summary = 'spigot 1.8.8: 7 linked, 4 absent as declared, 2 not checked (io/netty), 0 wrong';
  assert.deepEqual(check(oldApi), { status: 0, lines: [summary] });
});

test('each kind of server must have a member from its own version', () => {
  assertProblems(check('--version', '1.20.2', oldApi), []);
  assertProblems(check('--version', '1.20.4', oldApi), [NO_PUSH]);
  assertProblems(check('--kind', 'paper', '--version', '1.19.4', oldApi), [NO_PUSH]);
});

test("a member takes its class's versions, even if the whole package is missing", () => {
  assertProblems(check('--kind', 'paper', '--version', '1.20', oldApi), [
    'io/papermc/paper/Knock$Cause.HIT Lio/papermc/paper/Knock$Cause;: missing',
    'io/papermc/paper/Knock$Cause: missing',
    'io/papermc/paper/Knock: missing',
    NO_PUSH,
  ]);
});

test('another kind or descriptor fails, except outside the versions that are declared', () => {
  const changed = pack(compile('changed', {
    'org.bukkit.Player': 'public abstract class Player { public int id() { return 0; } public int gone() { return 0; }'
      + ' public boolean push(int times) { return true; } }',
    'org.bukkit.Task': 'public interface Task { void run(); void stop(); }',
    'org.bukkit.Vector': 'public class Vector { public float x; public Vector zero() { return null; } }',
    'io.netty.Channel': 'public interface Channel { }',
  }));
  const problems = [
    'example/Plugin: does not implement stop ()V',
    'io/netty/Channel.flush ()V: missing',
    'org/bukkit/Player.gone ()D: its descriptor is ()I',
    'org/bukkit/Player.id ()I: the owner is a class',
    'org/bukkit/Player.push (I)V: its descriptor is (I)Z',
    'org/bukkit/Vector.x D: its descriptor is F',
    'org/bukkit/Vector.zero ()Lorg/bukkit/Vector;: it is not static',
  ];
  const without = (word) => problems.filter((line) => !line.includes(word));
  assertProblems(check('--version', '1.20.4', changed), problems);
  assertProblems(check('--version', '1.12', changed), without('push'));
  assertProblems(check('--version', '1.21', changed), without('gone'));

  const { status, lines } = check(changed);
  assert.equal(status, 2);
  assert.match(lines.at(-1), /--version/);
});
