#include "app/document/samples.h"

#include "app/document/user_folders.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/import/import.h"
#include <QDir>

namespace hitlab {

QList<SampleSprite> sampleSprites()
{
    return {{Tr::tr("&Person"), ":/samples/person.png"},
            {Tr::tr("Falling &Block"), ":/samples/block.png"},
            {Tr::tr("&Ring"), ":/samples/ring.png"},
            {Tr::tr("S&hip with a Glow"), ":/samples/ship.png"},
            {Tr::tr("Thin &Sword"), ":/samples/sword.png"},
            {Tr::tr("&Fighter (Sprite Sheet Only)"), ":/samples/fighter.png"},
            {Tr::tr("R&obot (Sprite Sheet Only)"), ":/samples/robot.png"}};
}

Result<QString> unpackSampleGame()
{
    const QDir folder(userDataFolder() + "/sample-game");
    QDir().mkpath(folder.path());
    for (const QString name : {"project.godot", "boxer.tscn", "fighter.png"}) {
        const Result<QByteArray> bytes = readFile(":/samples/" + name, 1 << 20);
        if (const Status written = bytes ? writeFile(folder.filePath(name), *bytes) : bytes.error(); !written)
            return written.error();
    }
    return folder.path();
}

Document::State welcomeScene()
{
    Document::State state;
    const auto place = [&](const QString &path, const QString &name, const Pose &pose) {
        const Asset asset = importAsset(path)->asset;
        state.selection = {
            state.project.addSprite({.name = name, .asset = state.project.addAsset(asset), .pose = pose})};
    };
    place(":/samples/ship.png", Tr::tr("ship"), {});
    place(":/samples/block.png", Tr::tr("block"), {.position = {38, -17}, .angle = 45});
    return state;
}

} // namespace hitlab
