import { readFileSync, readdirSync } from 'node:fs';

const FENCE = /^( *)```(\w*)\n([^]*?)^\1```$/gm;
const markdownIn = (folder) =>
  readdirSync(folder).filter((name) => name.endsWith('.md')).map((name) => `${folder}/${name}`);

/** Every page: its path, its text without code blocks, and each block's language and text. */
export const pages = ['.', 'docs', 'docs/dev', 'tests/data', 'tests/other-plugins'].flatMap(markdownIn)
  .map((path) => {
    const text = readFileSync(path, 'utf8');
    const blocks = [...text.matchAll(FENCE)]
      .map(([, indent, language, code]) => ({ language, code: code.replace(new RegExp(`^${indent}`, 'gm'), '') }));
    return { path, prose: text.replace(FENCE, ''), blocks };
  });
