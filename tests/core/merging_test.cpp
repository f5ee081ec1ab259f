#include "core/edits/track_edits.h"
#include "core/import/import.h"
#include "core/project/project_file.h"
#include "tests/support/flipbook.h"
#include "tests/support/project_runs.h"
#include "tests/support/suite.h"
#include <rapidcheck.h>

namespace hitlab::test {

/// Two people change one project, and git merges their files.
class MergingTest : public QObject
{
    Q_OBJECT

    /// A saved project of one flipbook, whose first page has a box.
    struct Repository {
        Scratch scratch;
        Flipbook book;
        QByteArray base;

        explicit Repository(Dice &dice) : book(Flipbook::of(dice, dice.between(3, 7)))
        {
            Scene scene;
            const AssetId id =
                scene.project.addAsset(importAsset(book.write(scratch, Flipbook::Form::Aseprite))->asset);
            scene.addSprite({.name = "hero", .asset = id});
            draw(scene, "box", 0);
            base = *projectToText(scene, QDir(scratch.path()));
        }

        static Shape boxOn(const Flipbook::Page &page) { return movedBy(Box{1, 2, 6, 7}, Vec2::of(page.at)); }
        void draw(Scene &scene, const QString &track, int page) const
        {
            Asset &hero = scene.project.assets[0];
            putKey(hero, page, {hero.work.tracks.idFor(track, "body"), boxOn(book.pages[page])});
        }
        void addProp(Scene &scene, const QString &name) const
        {
            Asset prop = importAsset(scratch.write(name + ".png", solidImage(3, 3)))->asset;
            addHitbox(prop, 0, "body", Box{0, 0, 3, 3});
            scene.addSprite({.name = name, .asset = scene.project.addAsset(prop)});
        }
        Result<OpenedProject> open(const QByteArray &text) const
        {
            return openProject(scratch.write("p.hitlab", text));
        }
        QByteArray branch(const std::function<void(Scene &)> &change) const
        {
            Scene scene = open(base)->scene;
            change(scene);
            return *projectToText(scene, QDir(scratch.path()));
        }
    };

private slots:
    void twoPeopleWhoEachAddAnAssetOrATrackGetNoConflict()
    {
        SKIP_ON_WINDOWS("The Windows tests have no git to merge with.");
        QVERIFY(holdsForAll(25, [](Dice &dice) {
            const Repository repository(dice);
            const int number = dice.between(0, 99);
            int keys = 1;
            const auto addSomething = [&](const QString &name) {
                return repository.branch([&](Scene &scene) {
                    const int choice = dice.between(1, 3);
                    if ((choice & 1) != 0)
                        repository.addProp(scene, name);
                    if ((choice & 2) != 0)
                        repository.draw(scene, name, dice.between(0, 2));
                    keys += std::popcount(static_cast<unsigned>(choice));
                });
            };
            const QByteArray ours = addSomething(QString("part%1a").arg(number));
            const std::optional<QByteArray> merged =
                mergedByGit(repository.base, ours, addSomething(QString("part%1b").arg(number)));
            RC_ASSERT(merged.has_value());
            const Result<OpenedProject> opened = repository.open(*merged);
            RC_ASSERT(errorOf(opened).toStdString() == "");
            RC_ASSERT(opened->warnings.isEmpty());
            for (const Asset &asset : opened->scene.project.assets)
                asset.work.frames.forEach(
                    [&](FrameId, const FrameWork &work) { keys -= static_cast<int>(work.keys.size()); });
            RC_ASSERT(keys == 0);
        }));
    }

    void aCleanMergePutsNoBoxOnAnotherPicture()
    {
        SKIP_ON_WINDOWS("The Windows tests have no git to merge with.");
        int cleanMerges = 0;
        QVERIFY(holdsForAll(60, [&](Dice &dice) {
            Repository repository(dice);
            const int index = dice.between(1, static_cast<int>(repository.book.pages.size()) - 1);
            const Flipbook::Page drawnOn = repository.book.pages[index];
            const QImage firstPicture = repository.book.pages[0].picture;
            const QString track = dice.oneIn(2) ? "box" : "other";
            const QByteArray designers =
                repository.branch([&](Scene &scene) { repository.draw(scene, track, index); });
            for (int changes = dice.between(1, 4); changes > 0; --changes)
                repository.book.changeAtRandom(dice);
            repository.book.write(repository.scratch, Flipbook::Form::Aseprite);
            const std::optional<QByteArray> merged =
                mergedByGit(repository.base, repository.branch([](Scene &) {}), designers);
            if (!merged)
                return;
            ++cleanMerges;
            const Result<OpenedProject> opened = repository.open(*merged);
            RC_ASSERT(errorOf(opened).toStdString() == "");
            const Asset &hero = opened->scene.project.assets[0];
            int boxes = 0;
            hero.work.frames.forEach(
                [&](FrameId, const FrameWork &work) { boxes += static_cast<int>(work.keys.size()); });
            RC_ASSERT(boxes == 2);
            // Work that is not in doubt lies on one of the two pictures that it was made on.
            for (int frame = 0; frame < hero.frameCount(); ++frame) {
                const Flipbook::Page &page = repository.book.pages[frame];
                for (const Hitbox &box : hero.work.guesses.contains(hero.frameId(frame))
                                             ? QList<Hitbox>()
                                             : hero.frame(frame).hitboxes) {
                    RC_ASSERT(page.picture == drawnOn.picture
                              || (box.name == u"box" && page.picture == firstPicture));
                    RC_ASSERT(box.shape == Repository::boxOn(page));
                }
            }
        }));
        QVERIFY2(cleanMerges >= 30, qPrintable(QString::number(cleanMerges)));
    }
};

HITLAB_SUITE(MergingTest)

} // namespace hitlab::test

#include "merging_test.moc"
