import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { file, json, nkb } from './nkb.js';

function near(actual, expected, tolerance = 1e-6) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

const slide = (options) => json(`hit --profile vanilla --sprint ${options}`).slide;

test('hit answers in blocks', () => {
  const hit = json('hit --profile vanilla --sprint');
  near(hit.slide, 4.939077924);
  near(hit.height, 1.484799575);
  assert.equal(hit.air_ticks, 13);
});

test('the floor, effects and what the victim does change the slide', () => {
  near(slide('--victim sprints'), 2.551199212);
  near(slide('--cps 10 --clicks double'), 1.303200534, 0.005);
  const inOrder = ['--cps 20', '--victim sprints --jump', '--victim sprints --speed 2', '--victim sprints',
    '--victim holds-w', '--victim holds-w --slowness 2', '', '--threshold 0.003', '--floor slime', '--floor blue-ice'];
  const slides = inOrder.map(slide);
  assert.ok(slides.every((value, i) => i === 0 || value > slides[i - 1]), slides.join());
  near(json('hit --profile vanilla --jump --jump-boost 1').height, 1.836131656);
});

test('a combo in hit is the one that compare shows', () => {
  near(slide('--combo 3'), json('compare vanilla')[0].combo.slide);
  near(slide('--combo 1'), slide(''));
  assert.ok(slide('--combo 2') > slide('') + 1);
  assert.match(nkb('hit --profile vanilla --combo 2 --cps 10').err, /--cps works only for one hit/);
});

test('compare gives the figures of hit', () => {
  const [vanilla, mmc] = json('compare vanilla mmc');
  assert.equal(vanilla.sprint.slide, slide(''));
  assert.equal(mmc.long_range.slide, json('hit --profile mmc --sprint --distance 4').slide);
  assert.ok(mmc.combo.slide > 2 * mmc.sprint.slide);
  assert.match(nkb('compare vanilla mmc').out, /^ +vanilla +mmc\nPlain hit\n {2}slide \(blocks\) +1\.984 +2\.635$/m);
});

test('the page stands alone, and keeps names as text', () => {
  const config = file('odd.yml', "profiles: {'<script>&': {horizontal: 0, vertical: 0, horizontal-extra: 0}}");
  const page = file('page.html', '');
  assert.equal(nkb('compare mmc <script>& --config', config, '--html', page).status, 0);
  const html = readFileSync(page, 'utf8');
  assert.doesNotMatch(html, /<script|src=|href=|url\(|\bnan\b|inf\b/i);
  assert.match(html, /&#60;script&#62;&#38;/);
  assert.equal(html.match(/<polyline/g).length, 2 * 7 + 2); // mmc leaves the two arrows to the server
  assert.match(html, /Distance \(blocks\)[^]*Slide \(blocks\)/);
});

test('cps repeats with its seed, whatever the threads', () => {
  const sweep = (options) => json(`cps --profile mmc --sprint --trials 4096 --rates 10 --delay 30,70 ${options}`);
  const first = sweep('--threads 1');
  assert.deepEqual(sweep('--threads 3'), first);
  assert.notDeepEqual(sweep('--seed 2').random.slides, first.random.slides);
  assert.deepEqual([first.ticks_that_matter, first.regular.cps_for_best, first.random.cps_for_best], [4, 20, null]);
  near(first.double_click.adjacent_ticks, 0.8);
  near(first.regular.slides[0].slide, 0.9955850164, 0.005);
});

test('motion gives the closed forms', () => {
  near(json('motion --keys sprint --floor ice').ground, 0.2702202612, 1e-5);
  near(json('motion after --in fall --start 0.42 --ticks 5').distance, 1.249187094, 1e-5);
  const arc = json('motion arc --height 1');
  near(arc.rising_time, 2.993528502, 1e-4);
  near(arc.falling_time, 8.125264035, 1e-4);
  assert.equal(json('motion arc --height 2').falling_distance, null);
  near(json('motion arc --profile vanilla --sprint').apex_height, 1.4848, 0.01);
});

test('simulate fills in the state that a file lacks', () => {
  const rows = readFileSync('tests/data/trajectories.csv', 'utf8').trim().split('\n').map((line) => line.split(','));
  const blanked = rows.map((row) => (Number(row[1]) > 0 ? [...row.slice(0, -8), ...Array(8).fill('')] : row));
  const { status, out } = nkb('simulate', file('ticks.csv', blanked.map((row) => row.join(';')).join('\r\n')));
  assert.equal(status, 0);
  const states = (table) => table.slice(1).map((row) => row.slice(-8).map(Number));
  assert.deepEqual(states(out.trim().split('\n').map((line) => line.split(','))), states(rows));
});
