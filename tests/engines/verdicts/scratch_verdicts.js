// scratch_verdicts.js PAIRS.json: Scratch's verdict on each pair, from a headless Chromium that can reach only this machine.
'use strict';
const { spawn } = require('child_process'), { once } = require('events'), { text } = require('stream/consumers');
const fs = require('fs'), http = require('http'), os = require('os'), path = require('path');

const TIMEOUT_SECONDS = 100;
const LIBRARIES = ['scratch-vm', 'scratch-render', 'scratch-storage', 'scratch-svg-renderer'];
const packageFile = (...parts) => path.join(process.env.NODE_PATH, '@scratch', ...parts);

/** Everything that the page may ask for, by its address. */
function siteFor(file) {
    const scripts = new Map(LIBRARIES.map(name => [`/${name}.js`, packageFile(name, 'dist/web', `${name}.js`)]));
    scripts.set('/page.js', require.resolve('./scratch_page.js'));
    const files = new Map([...scripts, ['/pairs.json', file]]);
    for (const { a, b } of JSON.parse(fs.readFileSync(file, 'utf8')).pairs) {
        for (const sprite of [a, b])
            files.set(`/art/${sprite.file}`, path.join(path.dirname(file), sprite.file));
    }
    const site = new Map([...files].map(([address, source]) => [address, fs.readFileSync(source)]));
    const tags = [...scripts.keys()].map(address => `<script src="${address}"></script>`);
    return site.set('/', `<!DOCTYPE html><meta charset="utf-8"><body>${tags.join('')}</body>`);
}

/** What the page posts back, or {error}. */
async function visit(site) {
    let report, log = '';
    const reported = new Promise(resolve => { report = resolve; });
    const server = http.createServer(async (request, response) => {
        const content = site.get(decodeURIComponent(request.url));
        if (request.method === 'POST')
            report(JSON.parse(await text(request)));
        response.writeHead(content ? 200 : 404).end(content);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');

    const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'hitlab-scratch-'));
    // Chromium does not start as root with its sandbox.
    const browser = spawn('chromium', [
        '--headless', ...(process.getuid() === 0 ? ['--no-sandbox'] : []), `--user-data-dir=${profile}`,
        '--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--no-first-run', '--disable-background-networking',
        '--disable-component-update', '--disable-sync', '--disable-quic', '--disable-dev-shm-usage', '--no-proxy-server',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--enable-logging=stderr',
        `http://127.0.0.1:${server.address().port}/`,
    ], { detached: true, stdio: ['ignore', 'ignore', 'pipe'], env: { ...process.env, TMPDIR: profile } });
    browser.stderr.on('data', chunk => { log = (log + chunk).slice(-2000); });
    browser.on('error', error => report({ error: error.message }));
    browser.on('exit', code => report({ error: `Chromium ended with ${code}` }));
    for (const signal of ['SIGINT', 'SIGTERM'])
        process.once(signal, () => report({ error: signal }));
    const timer = globalThis.setTimeout(report, TIMEOUT_SECONDS * 1000, { error: `no answer in ${TIMEOUT_SECONDS} s` });

    const answer = await reported;
    globalThis.clearTimeout(timer);
    if (browser.pid && browser.exitCode === null && browser.signalCode === null) {
        process.kill(-browser.pid, 'SIGKILL');
        await once(browser, 'exit');
    }
    browser.stderr.destroy();
    server.close();
    fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    return answer.error ? { error: `${log}\nThe probe failed: ${answer.error}` } : answer;
}

visit(siteFor(process.argv[2])).then(answer => {
    if (answer.error) {
        console.error(answer.error);
        process.exitCode = 1;
    } else {
        console.log(JSON.stringify({ version: require(packageFile('scratch-vm/package.json')).version, ...answer }));
    }
});
