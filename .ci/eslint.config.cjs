const js = require('@eslint/js');

const readonly = names => Object.fromEntries(names.map(name => [name, 'readonly']));

module.exports = [
    js.configs.recommended,
    // What Qt's JavaScript engine takes.
    { files: ['resources/**'], languageOptions: { ecmaVersion: 2016, sourceType: 'script', globals: readonly(['hitlab']) } },
    { files: ['resources/engines/prelude.js'], languageOptions: { globals: { hitlab: 'off' } } },
    { files: ['tests/**', '.ci/**'], languageOptions: { sourceType: 'commonjs', globals: readonly(['console', 'process']) } },
];
