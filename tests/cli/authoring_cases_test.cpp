#include "core/import/import.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/pes_writer.h"
#include "tests/support/project_runs.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include <QJsonDocument>

namespace hitlab::test {

/// Aseprite and PhysicsEditor files give what their own programs give.
class AuthoringCasesTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    static QString caseFile(const QString &name) { return HITLAB_SOURCE_DIR "/tests/data/authoring/" + name; }
    /// "name:kind" for each hitbox.
    static QString hitboxesOf(const QJsonValue &frame)
    {
        QStringList words;
        for (const QJsonValue hitbox : frame["hitboxes"].toArray())
            words += hitbox["name"].toString() + u':' + hitbox["kind"].toString();
        return words.join(u' ');
    }
    static QJsonValue frameOf(const QString &name, int index = 0)
    {
        return exportedShapes(caseFile(name)).value("frames")[index];
    }
    static QJsonValue playedFrames(const QString &name, int animation)
    {
        return exportedShapes(caseFile(name)).value("animations")[animation]["frames"];
    }
    QJsonValue phaserBody(const QString &path, const QString &name) const
    {
        const CommandRun run = runCommand(
            {"export", path, "--format", "phaser", "--output", m_scratch.path("phaser"), "--json"});
        return QJsonDocument::fromJson(contentsOf(run.json().value("files")[0].toString()))[name];
    }

private slots:
    void layersAndSlicesAreHitboxesByTheirNames()
    {
        QCOMPARE(hitboxesOf(frameOf("aseprite-names/visible.aseprite")), "hitbox:hit body:body");
        QCOMPARE(
            hitboxesOf(exportedShapes(caseFile("aseprite-names/visible.aseprite"), {"--no-file-hitboxes"})
                           .value("frames")[0])
                .contains("hit"),
            false);
        QCOMPARE(hitboxesOf(frameOf("aseprite-names/pivot-slice.aseprite")), "hurtbox:hurt body:body");
        QCOMPARE(hitboxesOf(frameOf("aseprite-names/group.aseprite")),
                 "head:hit hurt:hurt hurt_head:hurt pushing:hit body:body");

        const QJsonValue box = frameOf("aseprite-collision-layer/imp.aseprite")["hitboxes"][0];
        QCOMPARE((QJsonArray{box["kind"], box["x"], box["y"], box["width"], box["height"]}),
                 (QJsonArray{"body", 8, 4, 16, 24}));
        QCOMPARE(
            importAsset(caseFile("aseprite-collision-layer/imp.aseprite"))->asset.silhouette(0)->solidCount(),
            128);
    }

    void aSliceWhoseNameSaysNothingIsNoBody()
    {
        const QByteArray slice = aseChunk(
            0x2022, ByteWriter().little(4, {1, 0, 0}).raw(aseString("blockbox")).little(4, {0, 0, 0, 2, 1}));
        const QString path =
            m_scratch.write("a.aseprite", aseFile({8, 1}, {{aseLayer(), slice, aseCel(0, "####")}}));
        QCOMPARE(hitboxesOf(exportedShapes(path).value("frames")[0]), "blockbox:sensor body:body");
    }

    void layersOfArtMayBeNamedHitAndHurt()
    {
        for (const int frame : {1, 2})
            QCOMPARE(hitboxesOf(frameOf("aseprite-names/art-named-hit.aseprite", frame)), "body:body");
        const QByteArray sparks = aseChunk(0x2005, aseCelStart(1, {}, 0).little(2, {3, 1}).bytes(
                                                       {9, 0, 0, 255, 0, 9, 0, 255, 0, 0, 9, 255}));
        const QString path = m_scratch.write(
            "a.aseprite", aseFile({8, 1}, {{aseLayer(), aseLayer(shownLayer, 0, 0, 255, "hit"),
                                            aseCel(0, "...#"), sparks}}));
        QCOMPARE(importAsset(path)->asset.silhouette(0)->solidCount(), 4);
    }

    void tagsRepeatAsInAseprite()
    {
        QCOMPARE(playedFrames("aseprite-names/repeat.aseprite", 0), (QJsonArray{0, 1, 2, 0, 1, 2, 0, 1, 2}));
        QCOMPARE(playedFrames("ase-pingpong-repeat/a.aseprite", 0), (QJsonArray{0, 1, 2, 3}));
        QCOMPARE(playedFrames("ase-pingpong-repeat/a.aseprite", 1), (QJsonArray{0, 1, 2, 3, 2, 1, 0}));
        QCOMPARE(playedFrames("ase-pingpong-repeat/a.aseprite", 2), (QJsonArray{0, 1, 2, 3, 2, 1}));
    }

    void userDataBecomesProperties()
    {
        const QJsonValue frame = frameOf("ase-user-data/a.aseprite");
        QCOMPARE(frame["hitboxes"][0]["properties"],
                 (QJsonObject{{"damage", 8}, {"stun", 3}, {"sound", "step"}}));
        QCOMPARE(frame["properties"], (QJsonObject{{"stun", 3}, {"sound", "step"}}));
        QCOMPARE(frameOf("ase-json-properties/a.json")["hitboxes"][0]["properties"],
                 (QJsonObject{{"damage", 8}, {"stun", 3}}));
    }

    void physicsEditorsOldImageKeyIsRead()
    {
        QCOMPARE(importAsset(caseFile("pes-old-image-key/props.pes"))->asset.silhouette(0)->solidCount(),
                 136);
    }

    void eachExporterHasItsDefaults()
    {
        const auto factsOf = [](const QJsonValue &hitbox) {
            const QJsonValue own = hitbox["properties"];
            return QJsonArray{hitbox["mask"], own["density"], own["friction"], own["restitution"]};
        };
        QCOMPARE(factsOf(frameOf("pes-exporter-defaults/props.pes")["hitboxes"][0]),
                 (QJsonArray{65535, 2, 0, 0}));
        const QString cocos = m_scratch.write(
            "c.pes",
            pesFile("cocos2d-x", {{{{"name", "a"}, {"size", QSize(8, 8)}}, {{{}, Box{0, 0, 8, 8}}}}}));
        QCOMPARE(factsOf(exportedShapes(cocos).value("frames")[0]["hitboxes"][0]),
                 (QJsonArray{qint64{0xFFFFFFFF}, 1, 0.7, 0.2}));
    }

    void labelsStayAsTyped()
    {
        QCOMPARE(phaserBody(caseFile("pes-body-label/props.pes"), "wedge")["label"], "hazard");
        const std::pair<QVariantMap, Shape> foot{{{"label", "foot"}}, Box{0, 0, 8, 8}};
        const QJsonValue fixtures = phaserBody(
            m_scratch.write("l.pes", pesFile("phaser-matterjs",
                                             {{{{"name", "a"}, {"size", QSize(8, 8)}}, {foot, foot}}})),
            "a")["fixtures"];
        QCOMPARE((QJsonArray{fixtures[0]["label"], fixtures[1]["label"]}), (QJsonArray{"foot", "foot"}));
    }
};

HITLAB_SUITE(AuthoringCasesTest)

} // namespace hitlab::test

#include "authoring_cases_test.moc"
