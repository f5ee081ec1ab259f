#include "core/edits/track_edits.h"
#include "core/model/drawn_hitboxes.h"
#include "core/project/project_file.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hitlab::test {

/// Hitboxes that were drawn in Aseprite, and the choice of layers.
class FileHitboxesTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    static QByteArray layer(const QByteArray &name, int flags = shownLayer, int kind = 0, int depth = 0)
    {
        return aseLayer(flags, kind, depth, 255, name);
    }
    static QByteArray userText(const QByteArray &text)
    {
        return aseChunk(0x2020, ByteWriter().little(4, {1}).raw(aseString(text)));
    }
    Result<Imported> open(const QByteArrayList &chunks, const LayerChoice &choice) const
    {
        return importAsset(m_scratch.write("a.aseprite", aseFile({8, 1}, {chunks})), {.layers = choice});
    }
    static QStringList linesOf(const Frame &frame)
    {
        QStringList lines;
        for (const Hitbox &hitbox : frame.hitboxes) {
            const Box box = boundsOf(hitbox.shape);
            QString &text = lines.emplace_back(
                QString("%1:%2 %3-%4").arg(hitbox.name, hitbox.kind).arg(box.left).arg(box.right));
            for (const auto &[name, value] : hitbox.properties.asKeyValueRange())
                text += u' ' + name + u'=' + propertyText(value);
        }
        return lines;
    }
    QJsonArray exportedFrames(const QString &file) const
    {
        runCommand({"export", HITLAB_SOURCE_DIR "/tests/data/reading/" + file, "--format", "json", "--output",
                    m_scratch.path(file)});
        return QJsonDocument::fromJson(contentsOf(
            m_scratch.path(file + u'/' + QFileInfo(file).baseName() + ".shapes.json")))["frames"]
            .toArray();
    }

private slots:
    void aLayerIsABoxShownOrHidden()
    {
        for (const QString file : {"hitbox-layers/shown.aseprite", "hitbox-layers/hidden.aseprite"}) {
            QMap<QString, QJsonValue> byKind;
            for (const QJsonValue hitbox : exportedFrames(file).at(0)["hitboxes"].toArray())
                byKind[hitbox["kind"].toString()] = hitbox;
            QCOMPARE(byKind.keys(), (QStringList{"body", "hit"}));
            const QJsonValue hit = byKind["hit"];
            QCOMPARE((QJsonArray{hit["type"], hit["x"], hit["y"], hit["width"], hit["height"]}),
                     (QJsonArray{"box", 8, 5, 7, 3}));
            const QString path = HITLAB_SOURCE_DIR "/tests/data/reading/" + file;
            QCOMPARE(runCommand({"info", path, "--json"}).json().value("frames")[0]["solid"], 32);
        }
    }

    void slicesHoldFromTheirKeysOn()
    {
        QStringList frames;
        for (const QJsonValue frame : exportedFrames("slices/a.aseprite")) {
            QStringList kinds;
            for (const QJsonValue hitbox : frame["hitboxes"].toArray())
                kinds += hitbox["kind"].toString();
            kinds.removeAll("body");
            frames += kinds.join(u' ');
        }
        QCOMPARE(frames, (QStringList{"hurt", "hurt hit", "hurt"}));
    }

    void namesOfArtAreNoKinds()
    {
        for (const char *name :
             {"hit", "Hitbox", "hit 2", "HIT_BOX_3", "hit: fist", "sword hitbox", "hitboxes"})
            QCOMPARE(kindOfLayer(name), "hit");
        for (const char *name : {"body", "Body 2", "white", "hit sparks", "hurt face", "pushkin", ""})
            QCOMPARE(kindOfLayer(name), QString());
        QCOMPARE(kindOfSlice("white", "body"), "body");
        QCOMPARE(kindOfSlice("head_hurt", "body"), "hurt");
        QCOMPARE(kindOfSlice("Pivot", "body"), QString());
    }

    void userDataBecomesProperties()
    {
        const PropertyMap wanted{{"damage", 8.0}, {"knockback", Vec2{3, -2}}, {"sound", QString("a, b=c")}};
        for (const char *text :
             {R"(damage=8, knockback=3, -2, sound="a, b=c")", "damage = 8\nknockback=3,-2;sound=\"a, b=c\"\n",
              R"({"damage": 8, "knockback": [3, -2], "sound": "a, b=c"})"})
            QVERIFY2(propertiesOfUserData(text) == wanted, text);
        QVERIFY((propertiesOfUserData("a note") == PropertyMap{{"data", QString("a note")}}));

        // One map of an extension's and one of the user's, with a byte, a point and a nested map.
        const QByteArray own = aseChunk(0x2020, ByteWriter()
                                                    .little(4, {4, 0, 2, 7, 1})
                                                    .raw(aseString("theirs"))
                                                    .little(2, {1})
                                                    .bytes({1})
                                                    .little(4, {0, 3})
                                                    .raw(aseString("damage"))
                                                    .little(2, {2})
                                                    .bytes({-9})
                                                    .raw(aseString("push"))
                                                    .little(2, {0x0E})
                                                    .little(4, {1, -2})
                                                    .raw(aseString("fx"))
                                                    .little(2, {0x12})
                                                    .little(4, {1})
                                                    .raw(aseString("id"))
                                                    .little(2, {0x0D})
                                                    .raw(aseString("é")));
        const Result<Imported> imported = open({layer("hit"), userText("damage=1, stun=4"), layer("art"),
                                                aseCel(1, "g"), aseCel(0, "##..#"), own},
                                               {.givesHitboxes = true});
        QCOMPARE(linesOf(imported->asset.frame(0)),
                 (QStringList{"hit:hit 0-2 damage=-9 fx.id=é push=1, -2 stun=4",
                              "hit_2:hit 4-5 damage=-9 fx.id=é push=1, -2 stun=4"}));
    }

    void layersAreChosenByNameOrGroup()
    {
        const QByteArrayList chunks{layer("body"),
                                    layer("fx", shownLayer, 1),
                                    layer("glow", shownLayer, 0, 1),
                                    layer("dust", 0, 0, 1),
                                    layer("hurtboxes", 0, 1),
                                    layer("head", shownLayer, 0, 1),
                                    aseCel(0, "#"),
                                    aseCel(2, ".#"),
                                    aseCel(3, "..#"),
                                    aseCel(5, "...#")};
        QCOMPARE(picturesOf(open(chunks, {})), QStringList{"##......"});
        QCOMPARE(picturesOf(open(chunks, {.only = {"fx"}})), QStringList{".#......"});
        QCOMPARE(picturesOf(open(chunks, {.only = {"body", "fx/dust"}})), QStringList{"#.#....."});
        QCOMPARE(picturesOf(open(chunks, {.without = {"fx"}})), QStringList{"#......."});
        QCOMPARE(linesOf(open(chunks, {.givesHitboxes = true})->asset.frame(0)),
                 QStringList{"head:hurt 3-4"});
        VERIFY_CONTAINS(errorOf(open(chunks, {.only = {"bdy"}})),
                        "no layer 'bdy'; its layers are body, fx/glow");
        VERIFY_CONTAINS(runCommand({"info", m_scratch.path("a.aseprite"), "--without-layer", "x",
                                    "--without-layer", "fx"})
                            .err,
                        "no layer 'x' to leave out");
    }

    void theyFollowTheFileBesideTheUsersOwnWork()
    {
        const QByteArrayList layers{layer("art"),  layer("hit"),    layer("hurt"),
                                    layer("push"), layer("sensor"), aseCel(0, "#g#g")};
        Asset asset = open(layers
                               + QByteArrayList{aseCel(1, "#"), userText("damage=1, stun=2"), aseCel(2, "#"),
                                                aseCel(3, "#")},
                           {.givesHitboxes = true})
                          ->asset;
        addPoint(asset, 0, "hand", {1, 1});
        putKey(asset, 0, {asset.work.tracks.idFor("hurt", "hurt"), Shape(Box{6, 0, 7, 1})});
        dropKey(asset, 0, asset.work.tracks.idFor("push", "push"));
        removeUnusedTracks(asset);
        asset.work.tracks.replace({asset.work.tracks.idFor("hit", "hit"), "hit", "hit", {{"stun", 9.0}}});
        Scene scene;
        scene.project.addAsset(asset);
        VERIFY_OK(saveProject(scene, m_scratch.path("p.hitlab")));

        VERIFY_OK(open(layers
                           + QByteArrayList{aseCel(1, ".##"), userText("damage=5, stun=2"), aseCel(2, ".#"),
                                            aseCel(3, ".#"), aseCel(4, "#")},
                       {}));
        const Frame frame = openProject(m_scratch.path("p.hitlab"))->scene.project.assets.first().frame(0);
        QCOMPARE(linesOf(frame),
                 (QStringList{"hit:hit 1-3 damage=5 stun=9", "hurt:hurt 6-7", "sensor:sensor 0-1"}));
        QCOMPARE(frame.points.size(), 1);
    }

    void aTagThatRepeatsOncePlaysOnce()
    {
        const auto tag = [](int repeat, const QByteArray &name) {
            return QByteArray(
                ByteWriter().little(2, {0, 0}).bytes({0}).little(2, {repeat}).zeros(10).raw(aseString(name)));
        };
        const Asset asset =
            open({layer("art"),
                  aseChunk(0x2018, ByteWriter().little(2, {2}).zeros(8).raw(tag(0, "idle") + tag(1, "jab")))},
                 {})
                ->asset;
        QVERIFY(asset.animation("idle").loops && !asset.animation("jab").loops);
    }
};

HITLAB_SUITE(FileHitboxesTest)

} // namespace hitlab::test

#include "file_hitboxes_test.moc"
