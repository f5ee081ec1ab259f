#include "core/analysis/checks.h"
#include "core/edits/pivot_edits.h"
#include "core/edits/work_edits.h"
#include "core/import/import.h"
#include "core/matching/art_change.h"
#include "core/model/review.h"
#include "core/project/project_file.h"
#include "tests/support/flipbook.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"
#include "tests/support/work.h"

#include <rapidcheck.h>

#include "core/edits/animation_edits.h"
#include <QJsonArray>

namespace hitlab::test {

/// Work follows its picture when the art changes, under an open project and between a save and the next
/// opening.
class ChangingArtTest : public QObject
{
    Q_OBJECT

    using Form = Flipbook::Form;
    using Page = Flipbook::Page;

    /// A project of one flipbook, with a box at a fixed place on the picture of some pages.
    struct Studio {
        Scratch scratch;
        Flipbook book;
        Form form;
        bool isClosed;
        bool setsTheGrid = true;
        Scene scene;
        ArtMessages messages;

        Studio(Flipbook start, Form savedAs, bool closes)
            : book(std::move(start)), form(savedAs), isClosed(closes)
        {
            scene.addSprite(
                {.name = "hero",
                 .asset = scene.project.addAsset(importAsset(book.write(scratch, form), settings())->asset)});
        }
        ImportSettings settings() const
        {
            return {.slicing = form == Form::Sheet ? Slicing(GridSlicing{book.canvas}) : Unsliced{},
                    .openAs = form >= Form::FolderOfFrames ? OpenAs::Character : OpenAs::File};
        }
        Asset &asset() { return scene.project.assets[0]; }
        static Shape boxOn(const Page &page) { return movedBy(Box{1, 2, 6, 7.5}, Vec2::of(page.at)); }
        /// The box is named after its page.
        void draw(int index)
        {
            setHitboxes(asset(), index,
                        {{QString::number(book.pages[index].identity), "body", boxOn(book.pages[index])}});
        }
        void drawAll()
        {
            for (int index = 0; index < book.pages.size(); ++index)
                draw(index);
        }

        void saveArt()
        {

            if (isClosed)
                scene = projectFromText(*projectToText(scene, QDir(scratch.path())), QDir(scratch.path()))
                            ->scene();
            // A grid follows by itself only while enough pictures are unchanged.
            if (setsTheGrid)
                asset().recipe.settings = settings();
            book.write(scratch, form);
            messages = *loadArt(scene, asset().id);
        }

        /// For each frame: the name of its box, then "@" if that is off its place, "?" for a guess or "+" for
        /// a new frame. Lost boxes follow in brackets.
        QString summary()
        {
            QStringList words;
            for (int index = 0; index < asset().frameCount(); ++index) {
                const QList<Hitbox> boxes = asset().frame(index).hitboxes;
                words += boxes.isEmpty()
                             ? "."
                             : boxes[0].name + (boxes[0].shape == boxOn(book.pages[index]) ? "" : "@");
            }
            for (const ReviewItem &item : reviewItems(asset())) {
                if (item.cause == ReviewItem::Cause::Lost)
                    words +=
                        '('
                        + asset()
                              .work.tracks.find(asset().work.frames.value(item.frame).keys.first().track)
                              ->name
                        + ')';
                else
                    words[*asset().art->indexOf(item.frame)] +=
                        item.cause == ReviewItem::Cause::New ? "+" : "?";
            }
            return words.join(u' ');
        }
    };

    static void addFormRows(Form last = Form::NamedAtlas)
    {
        QTest::addColumn<int>("form");
        QTest::addColumn<bool>("isClosed");
        const QStringList names{"aseprite",         "sheet",           "numbered atlas", "named atlas",
                                "folder of frames", "folder of strips"};
        for (int form = 0; form <= static_cast<int>(last); ++form) {
            for (const bool isClosed : {false, true})
                QTest::addRow("%s, %s", qPrintable(names[form]), isClosed ? "closed" : "open")
                    << form << isClosed;
        }
    }

    /// Each page's identity and a hash of its picture.
    static std::string pagesText(const Flipbook &book)
    {
        QStringList words;
        for (const Page &page : book.pages)
            words +=
                QString("%1:%2").arg(page.identity).arg(QString(Fingerprint::of(page.picture).hash.left(3)));
        return words.join(u' ').toStdString();
    }

    /// Why the box of `before` is neither on its picture nor reported, or is reported without need. Empty if
    /// all is well.
    static QString faultOf(Studio &studio, const Page &before, const Flipbook &earlier)
    {
        const Asset &asset = studio.asset();
        const QList<Page> &pages = studio.book.pages;
        const auto own = std::ranges::find(pages, before.identity, &Page::identity);
        const bool isPlain = own != pages.end() && own->picture == before.picture
                             && std::ranges::count(pages, before.picture, &Page::picture) == 1
                             && std::ranges::count(earlier.pages, before.picture, &Page::picture) == 1;
        const TrackId track = asset.work.tracks.find(QString::number(before.identity), "body")->id;
        const QList<StepRef> frames = stepsWithKey(asset, track);
        if (frames.isEmpty()) {
            const bool isKept = std::ranges::any_of(reviewItems(asset), [&](const ReviewItem &item) {
                return item.cause == ReviewItem::Cause::Lost
                       && asset.work.frames.value(item.frame).keys.first().track == track;
            });
            return isKept && !isPlain ? "" : "it is lost";
        }
        if (asset.work.guesses.contains(asset.frameId(frames.first().frame)))
            return isPlain ? "it is only guessed" : "";
        const Page &host = pages[frames.first().frame];
        // A retouched copy in the place of its retouched original cannot be told from it.
        const bool isStandIn = !isPlain && host.lineage() == before.lineage();
        if (frames.size() > 1
            || (host.identity != before.identity && host.picture != before.picture && !isStandIn))
            return "it is on another picture";
        return *findKey(asset, frames.first(), track)->shape() == Studio::boxOn(host)
                   ? ""
                   : "it is in the wrong place";
    }

private slots:
    void eachBoxIsOnItsPictureOrIsReported_data() { addFormRows(Form::FolderOfStrips); }

    void eachBoxIsOnItsPictureOrIsReported()
    {
        QFETCH(const int, form);
        QFETCH(const bool, isClosed);
        const int cases = std::max(qEnvironmentVariableIntValue("HITLAB_CASES"), 60);
        QVERIFY(holdsForAll(cases, [&](Dice &dice) {
            Flipbook book = Flipbook::of(dice, dice.between(2, 7));
            for (int changes = dice.between(0, 8); changes > 0; --changes)
                book.changeAtRandom(dice);
            Studio studio(book, static_cast<Form>(form), isClosed);
            QList<Page> drawn;
            for (int index = 0; index < book.pages.size(); ++index) {
                if (!dice.oneIn(4)) {
                    studio.draw(index);
                    drawn.append(book.pages[index]);
                }
            }
            // Two steps share each picture that has a box, and the second is without it.
            QList<int> twice;
            for (int index = 0; index < book.pages.size(); ++index)
                twice += QList<int>(studio.asset().keysOf(index).size() * 2, index);
            if (!twice.isEmpty())
                addAnimation(studio.asset(), "blink", twice);
            for (qsizetype entry = 1; entry < twice.size(); entry += 2)
                setKeys(studio.asset(), studio.asset().animation("blink").stepRef(entry), {});
            for (int changes = dice.between(1, 5); changes > 0; --changes)
                studio.book.changeAtRandom(dice);
            studio.saveArt();
            if (const Animation blink = studio.asset().animation("blink"); !blink.name.isEmpty()) {
                for (const StepRef &step : blink.stepRefs())
                    RC_ASSERT(studio.asset().keysOf(step)
                              == (step.id.repeat == 0 ? studio.asset().keysOf(step.frame) : QList<Key>()));
            }
            for (const Page &page : drawn) {
                RC_LOG() << "box " << page.identity << " in " << studio.summary().toStdString() << " after "
                         << pagesText(book) << " became " << pagesText(studio.book) << '\n';
                RC_ASSERT(faultOf(studio, page, book).toStdString() == "");
            }
            RC_ASSERT(studio.messages.warnings.isEmpty() == reviewItems(studio.asset()).isEmpty());
        }));
    }

    void eachKindOfChangeHasItsOutcome_data() { addFormRows(); }

    void eachKindOfChangeHasItsOutcome()
    {
        QFETCH(const int, form);
        QFETCH(const bool, isClosed);
        Dice dice(7);
        const Flipbook start = Flipbook::of(dice, 4);
        const auto after = [&](const std::function<void(Flipbook &)> &change) {
            Studio studio(start, static_cast<Form>(form), isClosed);
            studio.drawAll();
            change(studio.book);
            studio.saveArt();
            return studio.summary();
        };
        const bool isNamed = static_cast<Form>(form) == Form::NamedAtlas;
        const bool hasNames = isNamed || static_cast<Form>(form) == Form::NumberedAtlas;
        QCOMPARE(after([](Flipbook &) {}), "0 1 2 3");
        QCOMPARE(after([&](Flipbook &book) { book.pages.insert(1, book.newPage(dice)); }), "0 .+ 1 2 3");
        QCOMPARE(after([](Flipbook &book) { book.pages.removeAt(1); }), "0 2 3 (1)");
        QCOMPARE(after([](Flipbook &book) { book.pages.move(0, 2); }), "1 2 0 3");
        QCOMPARE(after([](Flipbook &book) { book.pad({5, 3, 0, 1}); }), "0 1 2 3");
        QCOMPARE(after([&](Flipbook &book) { book.retouch(dice, 2); }), hasNames ? "0 1 2 3" : "0 1 2? 3");
        QCOMPARE(after([&](Flipbook &book) {
                     book.retouch(dice, 2);
                     book.pad({5, 3, 2, 0});
                 }),
                 "0 1 2? 3");
        QCOMPARE(after([&](Flipbook &book) {
                     book.retouch(dice, 2);
                     book.pages.insert(2, book.newPage(dice));
                 }),
                 isNamed ? "0 1 .+ 2 3" : "0 1 .+ 2? 3");
        QCOMPARE(after([&](Flipbook &book) {
                     for (int index = 0; index < 4; ++index)
                         book.retouch(dice, index);
                     book.pages.removeAt(0);
                 }),
                 isNamed ? "1 2 3 (0)" : "1? 2? 3? (0)");
    }

    void repeatedPicturesKeepTheirOrder()
    {
        Dice dice(3);
        Flipbook book = Flipbook::of(dice, 5);
        for (const int twin : {2, 4})
            book.pages[twin] = {twin, book.pages[0].picture, book.pages[0].at};
        for (const bool isClosed : {false, true}) {
            Studio studio(book, Form::Aseprite, isClosed);
            studio.draw(2);
            studio.draw(4);
            studio.book.pages.removeAt(0);
            studio.saveArt();
            QCOMPARE(studio.summary(), ". 2 . 4");
            studio.book.pad({4, 0, 0, 0});
            studio.saveArt();
            QCOMPARE(studio.summary(), ". 2 . 4");
        }
    }

    void aPictureThatTwoAnimationsShareKeepsTheWorkOfEach()
    {
        Dice dice(3);
        Flipbook book = Flipbook::of(dice, 4);
        book.pages[2] = {2, book.pages[0].picture, book.pages[0].at};
        for (const bool isTagged : {true, false}) {
            for (Page &page : book.pages)
                page.tag = isTagged ? (page.identity < 2 ? "idle" : "walk") : "";
            for (const bool isClosed : {false, true}) {
                Studio studio(book, Form::NumberedAtlas, isClosed);
                studio.drawAll();
                std::rotate(studio.book.pages.begin(), studio.book.pages.begin() + 2,
                            studio.book.pages.end());
                studio.saveArt();
                QCOMPARE(studio.summary(), isTagged ? "2 3 0 1" : "0? 3 2? 1");
            }
        }
    }

    void aSharedPivotFollowsRedrawnFramesButNotABob()
    {
        Dice dice(8);
        for (const bool isClosed : {false, true}) {
            Studio studio(Flipbook::of(dice, 5), Form::Aseprite, isClosed);
            studio.asset().work.pivot = {12, 23};
            studio.book.pages[1].at += QPoint(0, 1);
            studio.book.retouch(dice, 2);
            studio.saveArt();
            QCOMPARE(studio.asset().pivot(1), (Vec2{12, 23}));
            QCOMPARE(studio.summary(), ". . . . .");

            for (int index = 0; index < 5; ++index)
                studio.book.retouch(dice, index);
            studio.book.pad({8, 4, 8, 0});
            studio.saveArt();
            QCOMPARE(studio.asset().work.pivot, (Vec2{20, 27}));
            QVERIFY(studio.asset().work.frames.isEmpty());
            QCOMPARE(studio.summary(), ".? .? .? .? .?");
            VERIFY_OK(moveWork(studio.asset(), {0, 1, 2, 3, 4}, 0, {1, 0}));
            QCOMPARE(studio.asset().work.pivot, (Vec2{21, 27}));
        }
    }

    void aSheetThatIsRedrawnInWiderCellsFollowsOnceItIsSlicedAnew()
    {
        Dice dice(8);
        Studio studio(Flipbook::of(dice, 7), Form::Sheet, false);
        studio.drawAll();
        studio.asset().work.pivot = {12, 23};
        studio.book.pad({4, 0, 4, 0});
        studio.setsTheGrid = false;
        for (int index = 0; index < 7; ++index)
            studio.book.retouch(dice, index);
        studio.saveArt();
        VERIFY_CONTAINS(studio.messages.warnings.last(), "set the new grid");
        studio.setsTheGrid = true;
        studio.saveArt();
        QCOMPARE(studio.summary(), "0? 1? 2? 3? 4? 5? 6?");
        for (int frame = 0; frame < 7; ++frame) {
            QCOMPARE(studio.asset().pivot(frame), (Vec2{16, 23}));
            QVERIFY(!studio.asset().work.frames.value(studio.asset().frameId(frame)).pivot);
        }
    }

    void theGridFollowsCellsThatChangeTheirSize()
    {
        Dice dice(8);
        for (const bool isClosed : {false, true}) {
            const Flipbook book = Flipbook::of(dice, 6);
            Studio studio(book, Form::Sheet, isClosed);
            studio.setsTheGrid = false;
            studio.drawAll();
            studio.book.pad({5, 2, 3, 0});
            studio.book.pages.insert(1, studio.book.newPage(dice));
            studio.saveArt();
            QCOMPARE(studio.summary(), "0 .+ 1 2 3 4 5");
            VERIFY_CONTAINS(studio.messages.notes.first(), "cells are now 32 x 26");
            studio.book = book;
            studio.saveArt();
            QCOMPARE(studio.summary(), "0 1 2 3 4 5");
        }
    }

    void aRowsPivotFollowsItsFrames()
    {
        const Scratch scratch;
        Scene scene;
        const ImportSettings grid{.slicing = GridSlicing{{2, 1}}};
        const AssetId id = scene.project.addAsset(
            importAsset(scratch.write("a.png", imageOf({"###+", "+#++"})), grid)->asset);
        scene.project.editAsset(id).work.animationPivots["row 1"] = {7, 7};
        scratch.write("a.png", imageOf({"---#", "###+", "+#++"}));
        VERIFY_OK(loadArt(scene, id));
        QCOMPARE(scene.project.assets[0].work.animationPivots.keys(), QStringList{"row 2"});
        QVERIFY(scene.project.assets[0].work.frames.isEmpty());
    }

    void retouchedFramesThatChangePlacesAreFound()
    {
        Dice dice(12);
        Studio studio(Flipbook::of(dice, 5), Form::Sheet, true);
        studio.drawAll();
        studio.book.retouch(dice, 1);
        studio.book.retouch(dice, 3);
        studio.book.pages.swapItemsAt(1, 3);
        studio.saveArt();
        QCOMPARE(studio.summary(), "0 3? 2 1? 4");
    }

    void aBouncingBallIsNotShuffledByAWiderCanvas()
    {
        Dice dice(3);
        Flipbook book = Flipbook::of(dice, 4);
        for (int index = 0; index < 4; ++index)
            book.pages[index] = {index, book.pages[0].picture, {3 * index, 0}};
        for (const Form form : {Form::Aseprite, Form::NumberedAtlas}) {
            Studio studio(book, form, true);
            studio.drawAll();
            studio.book.pad({3, 0, 0, 0});
            studio.book.pages.move(3, 0);
            studio.saveArt();
            QCOMPARE(studio.summary(), "3 0 1 2");
        }
    }

    void lostWorkAndGuessesEndWhenThePictureReturns()
    {
        Dice dice(5);
        const Flipbook book = Flipbook::of(dice, 3);
        for (const bool isClosed : {false, true}) {
            Studio studio(book, Form::Aseprite, isClosed);
            studio.drawAll();
            studio.book.pages.removeAt(0);
            studio.book.retouch(dice, 1);
            studio.book.pad({2, 2, 0, 0});
            for (int opening = 0; opening < 2; ++opening) {
                studio.saveArt();
                QCOMPARE(studio.summary(), "1 2? (0)");
            }
            studio.book = book;
            studio.saveArt();
            QCOMPARE(studio.summary(), "0 1 2");
        }
    }

    void allWorkMovesWithItsPicture_data() { addFormRows(); }

    void allWorkMovesWithItsPicture()
    {
        QFETCH(const int, form);
        QFETCH(const bool, isClosed);
        Dice dice(9);
        Studio studio(Flipbook::of(dice, 4), static_cast<Form>(form), isClosed);
        Work &work = studio.asset().work;
        const auto id = [&](int index) { return studio.asset().frameId(index); };
        work.pivot = {12, 23};
        work.animations = {{"jab", {{id(2)}, {id(1)}}}};
        work.animationPivots["jab"] = {10, 20};
        RunSet stroke;
        stroke.add(0, {0, 3});
        work.frames.set(id(1),
                        {QList<Key>{{work.tracks.idFor("hand", {}), Vec2{4, 5}}}, {stroke, {}}, Vec2{1, 1}});
        const SpriteId hero = studio.scene.project.sprites[0].id;
        studio.scene.showFrame(hero, 2);
        studio.scene.project.editSprite(hero).pose.pivot = Vec2{7, 7};
        studio.scene.project.checks = {{"covered",
                                        {pinSprite(studio.scene, studio.scene.project.sprites[0])},
                                        {CoverageClaim{0, "body", 100}}}};

        studio.book.pages.move(0, 3);
        studio.book.pad({5, 3, 0, 2});
        studio.book.pages[3].at += QPoint(0, 1);
        studio.saveArt();

        const Asset &asset = studio.asset();
        QCOMPARE(studio.messages.warnings, QStringList());
        QCOMPARE(studio.messages.notes.size(), 1);
        QCOMPARE((QList{asset.pivot(0), asset.pivot(1), asset.pivot(2), asset.pivot(3)}),
                 (QList<Vec2>{{6, 4}, {15, 23}, {17, 26}, {17, 27}}));
        QCOMPARE(asset.frame(0).points.at(0).position, (Vec2{9, 8}));
        QCOMPARE(asset.frame(0).art.maskEdits().added().rows().value(3), (QList<Run>{{5, 8}}));
        QCOMPARE(asset.animation("jab").frames(), (QList{1, 0}));
        const Project &project = studio.scene.project;
        QCOMPARE(studio.scene.frameIndexOf(project.sprites[0]), 1);
        QCOMPARE(*project.sprites[0].pose.pivot, (Vec2{12, 10}));
        QCOMPARE(spriteOfCheck(project, project.checks[0].sprites[0])->step.frame, 1);
    }

    void aCheckOnALostFrameFailsAndDoesNotTakeItsSuccessor()
    {
        Dice dice(2);
        Studio studio(Flipbook::of(dice, 3), Form::Sheet, true);
        studio.draw(0);
        studio.scene.project.checks = {{"covered",
                                        {pinSprite(studio.scene, studio.scene.project.sprites[0])},
                                        {CoverageClaim{0, "body", 100}}}};
        studio.book.pages.removeAt(0);
        for (int opening = 0; opening < 2; ++opening) {
            studio.saveArt();
            VERIFY_CONTAINS(runChecks(studio.scene.project)[0].reason, "no longer has the frame '0'");
        }
        VERIFY_OK(
            giveWork(studio.scene.project, studio.asset().id, reviewItems(studio.asset())[0].frame, 1, {}));
        QVERIFY(runChecks(studio.scene.project)[0].passed);
        QCOMPARE(studio.asset().frame(1).hitboxes.size(), 1);
    }

    void aFrameThatReturnsIsNoLongerLost()
    {
        Dice dice(2);
        const Flipbook book = Flipbook::of(dice, 3);
        Studio studio(book, Form::Sheet, false);
        studio.scene.project.checks = {{"covered",
                                        {pinSprite(studio.scene, studio.scene.project.sprites[0])},
                                        {CoverageClaim{0, "body", 100}}}};
        studio.book.pages.removeAt(0);
        studio.saveArt();
        QCOMPARE(studio.asset().work.lostFrames.size(), 1);
        studio.scene.project.checks.clear();
        studio.book = book;
        studio.saveArt();
        QVERIFY(studio.asset().work.lostFrames.isEmpty());
    }

    void anOldProjectsChecksAndStillsKeepTheirFrames()
    {
        const Scratch scratch;
        for (const QString name : {"a1.png", "a2.png", "renamed.png"})
            scratch.write(name, solidImage(2, 2));
        const Result<OpenedProject> opened = openProject(scratch.write(
            "p.hitlab",
            quoted(
                "{'format':'hitlab-project','version':2,'assets':[{'name':'a','files':['a1.png','a2.png'],'"
                "frames':[{'name':'a1.png','size':[2,2]}]},"
                "{'name':'b','files':['gone.png'],'frames':[{'name':'gone.png','size':[2,2],'hitboxes':[{'"
                "name':'x','type':'circle','center':[1,1],'radius':1}]}]}],"
                "'checks':[{'name':'c','a':{'asset':'a','frame':'a2.png'},'expect':[{'uncovered':0}]}]}")));
        VERIFY_OK(opened);
        Scene scene = opened->scene;
        QCOMPARE(spriteOfCheck(scene.project, scene.project.checks[0].sprites[0])->step.frame, 1);
        const Asset still = scene.project.assets[1];
        takeArt(scene, still.id, compareArt(still, importAsset(scratch.path("renamed.png"))->asset));
        QCOMPARE(scene.project.assets[1].frame(0).hitboxes.size(), 1);
    }

    void aColourKeyKeepsEveryFrame()
    {
        const Scratch scratch;
        QImage sheet = solidImage(16, 8);
        sheet.fill(0xFFFF00FF);
        sheet.setPixel(11, 3, 0xFF000000);
        for (int x = 8; x < 16; ++x)
            sheet.setPixel(x, 7, 0xFFE020E0);
        ImportSettings settings{.slicing = GridSlicing{{8, 8}}};
        Scene scene;
        const AssetId id =
            scene.project.addAsset(importAsset(scratch.write("a.png", sheet), settings)->asset);
        addHitbox(scene.project.editAsset(id), 1, "body", Box{3, 3, 4, 4});
        for (const int tolerance : {0, 60}) {
            settings.colorKey = ColorKey{0xFFFF00FF, tolerance};
            takeArt(scene, id,
                    compareArt(scene.project.assets[0], importAsset(scratch.path("a.png"), settings)->asset));
            QVERIFY(reviewItems(scene.project.assets[0]).isEmpty());
            QCOMPARE(scene.project.assets[0].frame(1).hitboxes.size(), 1);
        }
    }

    void workThatIsShiftedByHandLosesNothing()
    {
        Dice dice(4);
        Flipbook book = Flipbook::of(dice, 4);
        for (Page &page : book.pages)
            page.at = {};
        Studio studio(book, Form::Aseprite, true);
        studio.drawAll();
        VERIFY_OK(moveWork(studio.asset(), {0, 1}, 1, {}));
        QCOMPARE(studio.summary(), ". 0 1 3 (2)");
        VERIFY_OK(moveWork(studio.asset(), {2, 3}, 1, {1, 0}));
        studio.saveArt();
        QCOMPARE(studio.summary(), ". 0 . 1@ (2) (3)");
        VERIFY_CONTAINS(errorOf(moveWork(studio.asset(), {1}, 0, {70'000, 0})), "past the limit");
    }

    void everyExportWarnsUntilTheReviewIsAccepted()
    {
        Dice dice(6);
        Studio studio(Flipbook::of(dice, 3), Form::Aseprite, true);
        studio.drawAll();
        const QString path = studio.scratch.path("p.hitlab");
        VERIFY_OK(saveProject(studio.scene, path));
        const auto exported = [&] {
            return runCommand(
                {"export", path, "--format", "json", "--output", studio.scratch.path("out"), "--json"});
        };

        studio.book.pages.move(0, 2);
        studio.book.write(studio.scratch, studio.form);
        VERIFY_CONTAINS(exported().err, "hitlab: note: hero: the art has changed");
        QCOMPARE(exported().json().value("warnings").toArray().size(), 0);
        QCOMPARE(runCommand({"review", path}).exitCode, 0);

        studio.book.retouch(dice, 0);
        studio.book.write(studio.scratch, studio.form);
        QCOMPARE(runCommand({"fit", path, "--frame", "2", "--save", path}).exitCode, 0);
        QCOMPARE(exported().exitCode, 0);
        QCOMPARE(exported().err.count("hero needs review"), 1);
        const CommandRun listed = runCommand({"review", path, "--json"});
        QCOMPARE(listed.exitCode, 1);
        QCOMPARE(listed.json().value("review")[0]["cause"], "guessed");
        QCOMPARE(runCommand({"review", path, "--accept"}).exitCode, 0);
        QCOMPARE(exported().err, QString());
    }
};

HITLAB_SUITE(ChangingArtTest)

} // namespace hitlab::test

#include "changing_art_test.moc"
