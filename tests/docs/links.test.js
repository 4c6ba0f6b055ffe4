import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { test } from 'node:test';
import { pages } from './pages.js';

const anchorOf = (heading) => heading.toLowerCase().replace(/[^\w -]/g, '').replaceAll(' ', '-');
const anchors = new Map(pages.map(({ path, prose }) =>
  [normalize(path), [...prose.matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading))]));

for (const { path, prose } of pages) {
  test(`the links of ${path} lead somewhere`, () => {
    const broken = [...prose.matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, name, anchor]) => {
      const target = name ? join(dirname(path), name) : normalize(path);
      return !existsSync(target) || (anchor && !anchors.get(target)?.includes(anchor));
    });
    assert.deepEqual(broken.map(([link]) => link), []);
  });
}
