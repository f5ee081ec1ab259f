#include "tests/support/props.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace hitlab::test {

/// What exports carry besides shapes, and where they put it. tests/engines plays them.
class ExportDataTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    CommandRun m_run;

    /// The content of each file of the export.
    QByteArrayList exported(const QStringList &words, const QString &format, const QString &folder = "out")
    {
        m_run = runCommand(
            QStringList{"export", "--format", format, "--output", m_scratch->path(folder), "--json"} + words);
        QByteArrayList files;
        for (const QJsonValue path : m_run.json().value("files").toArray())
            files += contentsOf(path.toString());
        return files;
    }
    static QJsonObject objectIn(const QByteArray &text) { return QJsonDocument::fromJson(text).object(); }
    static QString fighter() { return HITLAB_SOURCE_DIR "/resources/samples/fighter.hitlab#fighter"; }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void everyFormatOfShapesHasPropertiesAndPoints()
    {
        const QString crate = saveProps(*m_scratch) + "#crate";
        for (const QString format : {"godot4", "godot4-tileset", "godot3", "tiled", "phaser", "box2d", "love",
                                     "libgdx", "unity", "json"}) {
            const QByteArray file = exported({crate}, format, format).value(0);
            for (const char *part : {"worth in gold", "handle", "0.75"})
                QVERIFY2(file.contains(part), qPrintable(format + u' ' + part));
            QCOMPARE(m_run.err.contains("'group'"), format.startsWith(u"godot") || format == u"unity");
        }
        const QJsonValue box2d =
            objectIn(exported({crate, "--pixels-per-meter", "10"}, "box2d")[0]).value("frames")[0];
        QCOMPARE(box2d["points"][0], (QJsonObject{{"name", "handle"}, {"x", 0.5}, {"y", 0.9}}));
        const QJsonValue libgdx = objectIn(exported({crate}, "libgdx")[0]).value("rigidBodies")[0];
        QCOMPARE(libgdx["points"][0], (QJsonObject{{"name", "handle"}, {"x", 0.75}, {"y", 0.45}}));
        QCOMPARE(libgdx["fixture"]["restitution"], 0.5);
    }

    void loopsAndDurationsArriveOrAreMissed()
    {
        VERIFY_CONTAINS(exported({fighter()}, "love")[0], "loop = false, durations = {66.666667, 50,");
        QCOMPARE(exported({fighter(), "--no-anims"}, "phaser").size(), 1);
        const QJsonValue jab = objectIn(exported({fighter()}, "phaser").value(1)).value("anims")[2];
        QCOMPARE(jab["repeat"], 0);
        QCOMPARE(jab["frames"][1], (QJsonObject{{"key", "fighter"}, {"frame", "17"}, {"duration", 50}}));
        exported({fighter()}, "tiled");
        VERIFY_CONTAINS(m_run.err, "'jab' plays once, but Tiled loops all");
    }

    void godotsPictureGoesWhereItIsAsked()
    {
        QVERIFY(exported({fighter(), "--texture", "auto"}, "godot4")[0].contains("ImageTexture"));
        VERIFY_CONTAINS(m_run.err, "its root has no shape");
        const QByteArrayList beside = exported({fighter(), "--texture", "file"}, "godot4");
        QVERIFY(beside[0].size() < 100'000 && !QImage::fromData(beside.value(1)).isNull());
        const QByteArrayList none = exported({fighter(), "--texture", "none"}, "godot4");
        QVERIFY(none.size() == 1 && !none[0].contains("Sprite2D"));
        exported({fighter(), "--texture", "inside"}, "godot4");
        QCOMPARE(m_run.exitCode, 2);
    }

    void equalPicturesAreStoredOnce()
    {
        const QString atlas = HITLAB_SOURCE_DIR "/tests/data/writing/repeated-frames/a.xml";
        const QSize sheet = QImage::fromData(exported({atlas}, "mask-png").value(0)).size();
        const QJsonObject frames =
            objectIn(contentsOf(m_scratch->path("out/a.mask.json"))).value("frames").toObject();
        QVERIFY(frames.size() > 1);
        for (const QJsonValue frame : frames)
            QCOMPARE(frame["frame"],
                     (QJsonObject{{"x", 0}, {"y", 0}, {"w", sheet.width()}, {"h", sheet.height()}}));
        QCOMPARE(QImage::fromData(exported({atlas, "--shape", "box", "--texture", "file"}, "godot4").value(1))
                     .size(),
                 sheet);
    }

    void oneFileHoldsAllInputsUnderTheirNames()
    {
        const QStringList inputs{m_scratch->write("art/apple.png", solidImage(8, 8)),
                                 m_scratch->write("other/apple.png", solidImage(6, 4)), fighter(),
                                 "--one-file", "props"};
        const QByteArrayList files = exported(inputs, "box2d");
        QCOMPARE(m_run.json().value("files"), QJsonArray{m_scratch->path("out/props.box2d.json")});
        VERIFY_CONTAINS(m_run.err, "exported as apple_2");
        const QJsonObject all = objectIn(files[0]);
        const QJsonValue alone = objectIn(exported({inputs[1]}, "box2d")[0]).value("frames")[0];
        QCOMPARE(all["frames"][1]["name"], "apple_2");
        QCOMPARE(all["frames"][1]["polygons"], alone["polygons"]);
        QCOMPARE(all["animations"][2]["name"], "fighter/jab");
        QCOMPARE(all["frames"][all["animations"][2]["frames"][0].toInt()]["name"], "fighter/16");
        QCOMPARE(objectIn(exported({m_scratch->path("art"), "--one-file", "props"}, "phaser")[0]).keys(),
                 QStringList{"apple"});
        exported({m_scratch->path("art"), "--one-file", "physics.json"}, "phaser");
        QCOMPARE(m_run.json().value("files"), QJsonArray{m_scratch->path("out/physics.json")});
    }

    void godotsRootCanBeChosen()
    {
        const QString coin = m_scratch->write("coin.png", solidImage(8, 8));
        for (const auto &[root, type] : {std::pair("auto", "RigidBody2D"),
                                         {"static", "StaticBody2D"},
                                         {"character", "CharacterBody2D"},
                                         {"rigid", "RigidBody2D"},
                                         {"area", "Area2D"}})
            VERIFY_CONTAINS(QString(exported({coin, "--root", root}, "godot4")[0]),
                            QStringLiteral("[node name=\"coin\" type=\"%1\"").arg(type));
    }

    void aUnityProjectGetsOneCopyOfTheScript()
    {
        const QString art = m_scratch->write("a.png", solidImage(8, 8));
        QCOMPARE(exported({art}, "unity", "game/Assets/a").size(), 2);
        QCOMPARE(exported({art}, "unity", "game/Assets/deep/b").size(), 1);
        QCOMPARE(m_run.err, "");
        QCOMPARE(exported({art}, "unity", "game/Assets/a").size(), 2);
        QCOMPARE(exported({art}, "unity", "other/Assets").size(), 2);
        m_scratch->write("game/Assets/a/HitlabColliders.cs", QByteArray("// older"));
        QCOMPARE(exported({art}, "unity", "game/Assets/deep/b").size(), 1);
        VERIFY_CONTAINS(m_run.err, "a/HitlabColliders.cs: this is not the current version");
    }
};

HITLAB_SUITE(ExportDataTest)

} // namespace hitlab::test

#include "export_data_test.moc"
