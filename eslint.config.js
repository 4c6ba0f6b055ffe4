import js from '@eslint/js';

const NODE_GLOBALS = ['Buffer', 'URL', 'clearTimeout', 'console', 'performance', 'process', 'setTimeout'];

export default [
  { ignores: ['build/'] },
  {
    files: ['eslint.config.js', 'tests/**/*.{js,mjs}', 'bench/**/*.{js,mjs}'],
    languageOptions: {
      // What Node 18 understands.
      ecmaVersion: 2022,
      globals: Object.fromEntries(NODE_GLOBALS.map((name) => [name, 'readonly'])),
    },
    rules: {
      ...js.configs.recommended.rules,
      curly: 'error',
      eqeqeq: 'error',
      'max-len': ['error', { code: 120 }],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
];
