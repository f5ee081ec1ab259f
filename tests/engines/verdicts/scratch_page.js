// The page of scratch_verdicts.js. It posts the verdicts, and each upload's size in texels.
/* global document, fetch, ScratchRender, ScratchStorage, ScratchSVGRenderer, VirtualMachine, Blob, createImageBitmap */
'use strict';

const adapter = new ScratchSVGRenderer.BitmapAdapter(), storage = new ScratchStorage.ScratchStorage();
const vm = new VirtualMachine(), uploads = new Map();

async function loadProject() {
    vm.attachStorage(storage);
    vm.attachRenderer(new ScratchRender(document.createElement('canvas')));
    vm.attachV2BitmapAdapter(adapter);
    const assetId = storage.getDefaultAssetId(storage.AssetType.ImageBitmap);
    const target = name => ({
        name, isStage: name === 'Stage', variables: {}, blocks: {}, sounds: [],
        costumes: [{ name: 'default', assetId, dataFormat: 'png', bitmapResolution: 2 }],
    });
    await vm.loadProject({ targets: ['Stage', 'A', 'B'].map(target), meta: { semver: '3.0.0' } });
}

async function upload(file) {
    if (!uploads.has(file)) {
        const bytes = await (await fetch(`/art/${encodeURIComponent(file)}`)).arrayBuffer();
        const data = await adapter.importBitmap(bytes, 'image/png');
        const [before, after] = await Promise.all([bytes, data].map(png => createImageBitmap(new Blob([png]))));
        const asset = storage.createAsset(storage.AssetType.ImageBitmap, storage.DataFormat.PNG, data, null, true);
        uploads.set(file, { asset, pixels: [before.width, before.height], texels: [after.width, after.height] });
    }
    return uploads.get(file);
}

async function wear(target, { file, pivot }) {
    const name = JSON.stringify([file, pivot]);
    if (target.getCostumeIndexByName(name) < 0) {
        const { asset, pixels, texels } = await upload(file), md5 = `${asset.assetId}.png`;
        const [rotationCenterX, rotationCenterY] = pivot.map((value, axis) => value * (texels[axis] / pixels[axis]));
        await vm.addCostume(md5, { name, asset, md5, dataFormat: 'png', bitmapResolution: 2, rotationCenterX, rotationCenterY }, target.id);
    }
    target.setCostume(target.getCostumeIndexByName(name));
}

/** Whether Scratch can make the pose. */
async function pose(target, sprite) {
    if (sprite.scaleX !== sprite.scaleY || sprite.flipV || (sprite.flipH && sprite.angle % 360 !== 0))
        return false;
    await wear(target, sprite);
    target.setRotationStyle(sprite.flipH ? 'left-right' : 'all around');
    target.setDirection(sprite.flipH ? -90 : 90 + sprite.angle);
    target.setSize(sprite.scaleX * 100);
    // As when a project is loaded: setXY would fence the sprite in.
    Object.assign(target, { x: sprite.x, y: -sprite.y }).updateAllDrawableProperties();
    return Math.abs(target.size - sprite.scaleX * 100) < 1e-9;
}

async function verdicts() {
    await loadProject();
    const [a, b] = ['A', 'B'].map(name => vm.runtime.getSpriteTargetByName(name));
    const touching = vm.runtime.getOpcodeFunction('sensing_touchingobject'), scratch = [];
    for (const pair of (await (await fetch('/pairs.json')).json()).pairs) {
        const possible = await pose(a, pair.a) && await pose(b, pair.b);
        scratch.push(possible ? touching({ TOUCHINGOBJECTMENU: 'B' }, { target: a }) : null);
    }
    return { scratch, texels: Object.fromEntries([...uploads].map(([file, { texels }]) => [file, texels])) };
}

verdicts()
    .catch(error => ({ error: error?.stack ?? JSON.stringify(error) }))
    .then(answer => fetch('/', { method: 'POST', body: JSON.stringify(answer) }));
