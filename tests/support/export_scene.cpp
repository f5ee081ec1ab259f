#include "tests/support/export_scene.h"

#include "core/edits/fitting.h"
#include "core/fit/fit.h"
#include "core/import/import.h"
#include "core/mask/pixel_rows.h"
#include "core/project/project_file.h"
#include "tests/support/sprites.h"
#include "tests/support/work.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QTransform>

namespace hitlab::test {

namespace {

/// A ring with a wavy rim, and an island beside it.
QImage wavyRing()
{
    QImage image = clearImage({44, 36});
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Vec2 offset = Vec2::of(QPoint(x, y)) - Vec2{17.3, 17.8};
            const double rim = 14 + 2.5 * directionAt(5 * degreesOf(offset)).x;
            if ((offset.length() < rim && offset.length() > 6) || (x > 37 && y > 3 && y < x - 24))
                image.setPixel(x, y, qRgb(6 * x, 7 * y, 90));
        }
    }
    return image;
}

QList<QImage> sceneArt()
{
    return {imageOf(QStringList(4, "####....") + QStringList(4, "########")),
            wavyRing(),
            imageOf({"#######..#", "#..#..#...", "#..#..#.#.", "###.###..#", "#..#..#...", "#######.##"}),
            solidImage(30, 24, 200),
            solidImage(5, 5, 0),
            wavyRing().transformed(QTransform::fromScale(-1, 1))};
}

} // namespace

QStringList hostileNames()
{
    return {"../x", "a\"b", "*/ ?\?/", "]] --", "精灵", "<&>\\n\n%1"};
}

ExportScene::ExportScene() : path(scratch.path("scene.hitlab"))
{
    QImage page = clearImage({300, 40});
    QPainter painter(&page);
    QJsonArray frames;
    for (const QImage &art : sceneArt()) {
        const auto index = static_cast<int>(frames.size());
        painter.drawImage(50 * index, 0, art);
        frames.append(QJsonObject{
            {"filename", hostileNames()[index]},
            {"frame", QJsonObject{{"x", 50 * index}, {"y", 0}, {"w", art.width()}, {"h", art.height()}}},
            {"pivot", QJsonObject{{"x", 0.125 * index}, {"y", 0.75}}},
            {"duration", 100 + 20 * index}});
    }
    painter.end();
    scratch.write("hero.png", page);
    const QJsonArray tags{QJsonObject{{"name", "go: \"on\""}, {"from", 0}, {"to", 5}}};
    const QJsonObject atlas{{"frames", frames},
                            {"meta", QJsonObject{{"image", "hero.png"}, {"frameTags", tags}}}};
    Asset hero = importAsset(scratch.write("hero.json", QJsonDocument(atlas).toJson()))->asset;

    const auto fit = [&](int frame, const FitOptions &options) {
        replaceHitboxes(hero, "body", fitEachFrame(hero, {frame}, options), {options});
    };
    fit(0, {.tolerance = 0});
    fit(1, {.vertices = 36});
    fit(2, {.tolerance = 0});
    fit(5, {.tolerance = 0});
    setHitboxes(hero, 1, hero.frame(1).hitboxes << Hitbox{"a\"b", "hit", Box{30, 22, 46, 27}});
    setHitboxes(hero, 3,
                {{"../x", "body", Circle{{7.2, 8.1}, 6}},
                 {"a\"b", "hit", OrientedBox{{20, 6}, {15, 5}, 25}},
                 {"精灵 ]]", "hurt", Capsule{{8, 19}, {24, 14.5}, 3.7}},
                 {"*/", "hurt", Polygon{{{0, 0}, {9, 6.2}, {9, 0}, {0, 7}}}}});
    project.addAsset(hero);
    if (!saveProject({project}, path))
        qFatal("cannot save the scene");
}

QString ExportScene::exported(const QString &format, const QStringList &flags) const
{
    const CommandRun run = runCommand(
        QStringList{"export", path, "--format", format, "--output", scratch.path(format), "--json"} + flags);
    if (run.exitCode != 0)
        qFatal("%s", qPrintable(run.err));
    return run.json()["files"].toArray().first().toString();
}

QStringList kindsPicture(const QList<Hitbox> &hitboxes, const IntRect &window, double doubt)
{
    const auto kindsAt = [&](Vec2 point) {
        int kinds = 0;
        for (const Hitbox &hitbox : hitboxes)
            kinds |= contains(hitbox.shape, point)
                         ? 1 << QStringList{"body", "hit", "hurt"}.indexOf(hitbox.kind)
                         : 0;
        return kinds;
    };
    QStringList rows;
    for (int y = window.y; y < window.bottom(); ++y) {
        QString &row = rows.emplace_back();
        for (int x = window.x; x < window.right(); ++x) {
            const Vec2 centre{x + 0.5, y + 0.5};
            const int kinds = kindsAt(centre);
            const auto differs = [&](Vec2 corner) { return kindsAt(corner) != kinds; };
            const bool isDoubtful =
                doubt > 0 && std::ranges::any_of(Circle{centre, doubt}.box().corners(), differs);
            row += isDoubtful ? QStringLiteral("?") : QString::number(kinds);
        }
    }
    return rows;
}

QStringList withDoubts(QStringList actual, const QStringList &expected)
{
    for (qsizetype y = 0; y < std::min(actual.size(), expected.size()); ++y) {
        for (qsizetype x = 0; x < std::min(actual[y].size(), expected[y].size()); ++x) {
            if (expected[y][x] == u'?')
                actual[y][x] = u'?';
        }
    }
    return actual;
}

} // namespace hitlab::test
