#include "app/workbench/work_preview.h"
#include "core/analysis/checks.h"
#include "core/model/review.h"
#include "core/project/project_file.h"
#include "tests/support/editor.h"
#include "tests/support/flipbook.h"
#include "tests/support/suite.h"
#include "tests/support/work.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QListWidget>

namespace hitlab::test {

/// Tracks, pivots and changing art, in the real window.
class TracksTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Editor> m_editor;
    Flipbook m_book;
    Dice m_dice{11};

    const Asset &asset() const { return m_editor->document.project().assets[0]; }
    /// The names of the hitboxes on each frame.
    QString names() const
    {
        QStringList frames;
        for (const Frame &frame : FlatAsset::of(asset()).frames) {
            QStringList own;
            std::ranges::transform(frame.hitboxes, std::back_inserter(own), &Hitbox::name);
            frames += own.join(u' ');
        }
        return frames.join(u'|');
    }
    void click(const QString &button) const
    {
        m_editor->find<QAbstractButton>(button).click();
        m_editor->settle();
    }
    void choose(const QString &list, int index) const
    {
        auto &box = m_editor->find<QComboBox>(list);
        box.setCurrentIndex(index);
        emit box.activated(index);
        emit box.textActivated(box.currentText());
    }
    void rename(int row, const QString &name) const
    {
        m_editor->find<QListWidget>("hitboxList").item(row)->setText(name);
    }
    void saveArt()
    {
        const SharedArt before = asset().art;
        m_book.write(*m_scratch, Flipbook::Form::Aseprite);
        QTRY_VERIFY_WITH_TIMEOUT(asset().art != before, 30'000);
        m_editor->settle();
    }
    QJsonArray exportedFrames() const
    {
        if (saveProject(m_editor->document.state(), m_scratch->path("p.hitlab")))
            runCommand({"export", m_scratch->path("p.hitlab"), "--format", "json", "--output",
                        m_scratch->path("out")});
        return QJsonDocument::fromJson(contentsOf(m_scratch->path("out/hero.shapes.json")))["frames"]
            .toArray();
    }

private slots:
    /// Three frames of 24 px with their corner at the origin: [torso], [fist, torso] and one without
    /// hitboxes.
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_editor = std::make_unique<Editor>();
        m_book = Flipbook::of(m_dice, 3);
        m_editor->drop({m_book.write(*m_scratch, Flipbook::Form::Aseprite)});
        Document::State state = m_editor->document.state();
        state.project.sprites[0].pose.position = {12, 12};
        setHitboxes(state.project.assets[0], 0, {{"torso", "hurt", Box{2, 2, 12, 20}}});
        setHitboxes(state.project.assets[0], 1,
                    {{"fist", "hit", Box{16, 4, 22, 9}}, {"torso", "hurt", Box{3, 2, 13, 20}}});
        m_editor->document.reset(state);
        m_editor->canvas.setZoom(12);
        m_editor->canvas.centerOn(12, 12);
        m_editor->key(Qt::Key_H);
    }

    void cleanup() { m_editor.reset(); }

    void theSelectionStaysOnItsTrack()
    {
        m_editor->click({7, 11});
        m_editor->key(Qt::Key_Period);
        m_editor->key(Qt::Key_Delete);
        QCOMPARE(names(), "torso|fist|");
        m_editor->key(Qt::Key_Delete);
        QCOMPARE(names(), "torso|fist|");
        m_editor->key(Qt::Key_Comma);
        for (int press = 0; press < 2; ++press)
            m_editor->key(Qt::Key_Delete);
        QCOMPARE(m_editor->document.project().sprites.size(), 1);
        QCOMPARE(names(), "|fist|");

        // Undo goes to the frame that it changes.
        m_editor->trigger("undo");
        m_editor->trigger("undo");
        QCOMPARE(names(), "torso|fist torso|");
        QCOMPARE(m_editor->frameOf(0), 1);
    }

    void aDragDuringPlaybackChangesOnlyWhatWasGrabbed()
    {
        const Frame second = asset().frame(1);
        Player &player = m_editor->window.bench().player;
        player.setSpeed(1e-9);
        player.setPlaying(m_editor->sprite(0).id, true);
        m_editor->press({7, 11});
        player.advance(60);
        m_editor->moveTo({9, 11});
        m_editor->release();
        QVERIFY(asset().frame(0).hitboxes[0].shape == Shape(Box{4, 2, 14, 20}));
        QVERIFY(asset().frame(1) == second);
        player.advance(50);
        QVERIFY(m_editor->frameOf(0) != 0);
    }

    void playingIsNoEditAndUndoDoesNotRewindIt()
    {
        m_editor->key(Qt::Key_V);
        m_editor->key(Qt::Key_Right);
        const Project moved = m_editor->document.project();
        QList<Parts> changes;
        const QObject listener;
        connect(&m_editor->document, &Document::changed, &listener,
                [&](const Changes &change) { changes.append(change.parts); });
        m_editor->key(Qt::Key_Period);
        QVERIFY(m_editor->document.project() == moved);
        m_editor->trigger("undo");
        QCOMPARE(m_editor->frameOf(0), 1);
        QCOMPARE(changes, (QList<Parts>{Part::Playheads, Part::Sprites}));
    }

    void severalHitboxesMoveAndGoTogether()
    {
        m_editor->key(Qt::Key_Period);
        m_editor->click({7, 11});
        m_editor->click({19, 6.5}, Qt::ShiftModifier);
        QCOMPARE(m_editor->find<QListWidget>("hitboxList").selectedItems().size(), 2);
        m_editor->drag({7, 11}, {8, 13});
        QCOMPARE(boundsOf(asset().frame(1).hitboxes[0].shape).topLeft(), (Vec2{17, 6}));
        QCOMPARE(boundsOf(asset().frame(1).hitboxes[1].shape).topLeft(), (Vec2{4, 4}));
        m_editor->key(Qt::Key_Delete);
        QCOMPARE(names(), "torso||");
    }

    void aRenameIsForTheWholeTrackAndKeepsItsChecks()
    {
        m_editor->document.edit("Pin", [](Document::State &state) {
            const CheckedSprite idle = pinSprite(state, state.project.sprites[0]);
            state.showFrame(state.project.sprites[0].id, 1);
            CheckedSprite punch = pinSprite(state, state.project.sprites[0]);
            punch.pose.position.x -= 10;
            state.project.checks = {
                {"lands",
                 {punch, idle},
                 {VerdictClaim{"hitboxes", true, "fist", 0}, VerdictClaim{"hitboxes", true, "torso", 1}}}};
        });
        rename(0, "jab");
        rename(1, "chest");
        QCOMPARE(names(), "chest|jab chest|");
        QCOMPARE(runChecks(m_editor->document.project())[0].reason,
                 "The hitbox 'jab' of hero: hit.\nThe hitbox 'chest' of hero: hit.");
        VERIFY_OK(saveProject(m_editor->document.state(), m_scratch->path("p.hitlab")));
        QCOMPARE(runCommand({"verify", m_scratch->path("p.hitlab")}).exitCode, 0);

        VERIFY_CONTAINS(m_editor->notices.text(), "all 2 of its frames");
        click("noticeAction");
        QCOMPARE(names(), "torso|jab chest|");
        QVERIFY(runChecks(m_editor->document.project())[0].passed);
        rename(1, "jab");
        QCOMPARE(names(), "torso|jab jab_2|");
        rename(1, "torso");
        QCOMPARE(asset().frame(1).hitboxes[1].track, asset().frame(0).hitboxes[0].track);
    }

    void aCheckFollowsAKeyThatLeavesItsTrack()
    {
        m_editor->document.edit("Pin", [](Document::State &state) {
            const CheckedSprite idle = pinSprite(state, state.project.sprites[0]);
            state.project.checks = {{"apart", {idle, idle}, {VerdictClaim{"hitboxes", false, "torso", 0}}}};
        });
        rename(0, "chest");
        click("noticeAction");
        QCOMPARE(names(), "chest|fist torso|");
        QCOMPARE(std::get<VerdictClaim>(m_editor->document.project().checks[0].claims[0]).hitbox, "chest");
    }

    void autoFitKeepsTheNamesThatTheUserGave()
    {
        m_editor->click({7, 11});
        const TrackId torso = asset().frame(0).hitboxes[0].track;
        m_editor->find<QComboBox>("fitShape").setCurrentText("Box");
        m_editor->trigger("fit");
        QTRY_VERIFY(m_editor->document.history().count() == 1);
        m_editor->trigger("fit-each");
        QCOMPARE(names(), "torso|fist torso|hurt");
        QCOMPARE(asset().frame(1).hitboxes[1].track, torso);
        QVERIFY(asset().frame(1).hitboxes[1].shape == Shape(Box::of(asset().silhouette(1)->solidBox())));
    }

    void aDraggedPivotIsExportedWithItsExceptions()
    {
        m_editor->key(Qt::Key_V);
        const Vec2 handle = Vec2{12, 12} + Vec2{15, 15} / 12;
        m_editor->drag(handle, handle + Vec2{-1, 12});
        QCOMPARE(m_editor->document.state().posed(m_editor->sprite(0)).box().topLeft(), Vec2{});
        m_editor->key(Qt::Key_Period);
        choose("pivotScope", static_cast<int>(PivotScope::Frame));
        m_editor->type("pivot-x", "3");
        QJsonArray pivots;
        for (const QJsonValue frame : exportedFrames())
            pivots.append(frame["pivot"]);
        QCOMPARE(QJsonDocument(pivots).toJson(QJsonDocument::Compact), "[[11,24],[3,24],[11,24]]");
        click("resetPivot");
        QCOMPARE(asset().pivot(1), (Vec2{11, 24}));
    }

    void anAnimationHasItsOwnPivot()
    {
        m_editor->document.edit("Animate", [this](Document::State &state) {
            state.project.assets[0].work.animations = {{"jab", {{asset().frameId(0)}, {asset().frameId(2)}}}};
        });
        m_editor->key(Qt::Key_V);
        choose("pivotScope", static_cast<int>(PivotScope::Animation));
        m_editor->type("pivot-y", "20");
        QCOMPARE((QList{asset().pivot(0), asset().pivot(1), asset().pivot(2)}),
                 (QList<Vec2>{{12, 20}, {12, 12}, {12, 20}}));
    }

    void aSpritesOwnPivotFromAnOldProjectIsOfferedToTheArt()
    {
        m_editor->drop({HITLAB_SOURCE_DIR "/tests/data/version-1/scene.hitlab"});
        const Affine before = m_editor->document.state().posed(m_editor->sprite(0)).toWorld();
        QCOMPARE(asset().pivot(1), (Vec2{1, 1}));
        m_editor->document.select({m_editor->sprite(0).id});
        VERIFY_CONTAINS(m_editor->label("pivotDiffers"), "(1, 1)");
        VERIFY_CONTAINS(m_editor->notices.text(), "for only one instance");
        click("noticeAction");
        QCOMPARE(asset().pivot(1), (Vec2{1, 2}));
        QVERIFY(!m_editor->sprite(0).pose.pivot);
        QVERIFY(m_editor->document.state().posed(m_editor->sprite(0)).toWorld() == before);
    }

    void workFollowsUnderTheOpenEditorAndInItsHistory()
    {
        m_editor->drag({7, 11}, {8, 11});
        m_book.pages.move(0, 2);
        m_book.pad({4, 0, 0, 0});
        saveArt();
        QCOMPARE(names(), "fist torso||torso");
        QCOMPARE(m_editor->frameOf(0), 2);
        QVERIFY(m_editor->document.state().currentHitbox()->shape == Shape(Box{7, 2, 17, 20}));
        QVERIFY(!m_editor->notices.isVisible());
        m_editor->trigger("undo");
        QVERIFY(asset().frame(2).hitboxes[0].shape == Shape(Box{6, 2, 16, 20}));
    }

    void guessesAndLossesAreReviewed()
    {
        const QImage punch = m_book.frame(1);
        m_book.retouch(m_dice, 1);
        m_book.pages.removeAt(0);
        saveArt();
        VERIFY_CONTAINS(m_editor->notices.text(), "are now on frame '0', which looks redrawn");
        click("noticeAction");
        QCOMPARE(m_editor->find<QListWidget>("reviewList").count(), 2);
        QCOMPARE(m_editor->find<WorkPreview>("reviewBefore").content().picture.image, punch);
        QCOMPARE(m_editor->find<WorkPreview>("reviewNow").content().picture.image, m_book.frame(0));
        click("reviewAccept");

        VERIFY_CONTAINS(m_editor->label("reviewText"), "no longer has the frame '0'");
        choose("reviewFrame", 2);
        m_editor->find<QDoubleSpinBox>("reviewX").setValue(3);
        click("reviewAccept");
        QCOMPARE(names(), "fist torso|torso");
        QVERIFY(asset().frame(1).hitboxes[0].shape == Shape(Box{5, 2, 15, 20}));
        QCOMPARE(reviewWarnings(asset()), QStringList());
        m_editor->document.undo();
        QCOMPARE(reviewWarnings(asset()).size(), 1);
    }

    void aNewFrameTakesItsNeighboursHitboxesAndTheNoticeGoes()
    {
        m_book.pages.insert(1, m_book.newPage(m_dice));
        saveArt();
        VERIFY_CONTAINS(m_editor->notices.text(), "'1' is new");
        m_editor->trigger("review");
        click("reviewCopy");
        QCOMPARE(names(), "torso|torso|fist torso|");
        QVERIFY(!m_editor->notices.isVisible());
    }

    void workIsShiftedAndOffsetByHand()
    {
        m_editor->trigger("move-work");
        choose("moveRange", 1);
        m_editor->find<QDoubleSpinBox>("moveShift").setValue(1);
        m_editor->find<QDoubleSpinBox>("moveY").setValue(-2);
        m_editor->find<QDialog>("moveWorkDialog").accept();
        QCOMPARE(names(), "|torso|fist torso");
        QVERIFY(asset().frame(1).hitboxes[0].shape == Shape(Box{2, 0, 12, 18}));
    }

    void aKindsRoleDecidesWhatBlocks()
    {
        m_editor->document.edit("Role", [](Document::State &state) {
            HitboxKind kind = state.project.kinds["hurt"];
            kind.role = Role::Solid;
            state.project.kinds.update(kind);
        });
        VERIFY_OK(saveProject(m_editor->document.state(), m_scratch->path("p.hitlab")));
        QCOMPARE(runCommand({"export", m_scratch->path("p.hitlab"), "--format", "box2d", "--output",
                             m_scratch->path()})
                     .exitCode,
                 0);
        const QJsonValue hitboxes =
            QJsonDocument::fromJson(contentsOf(m_scratch->path("hero.box2d.json")))["frames"][1]["hitboxes"];
        QCOMPARE(hitboxes[0]["isSensor"], true);
        QCOMPARE(hitboxes[1]["isSensor"], false);
    }

    void fillingANewFrameLeavesABoxThatStandsStillWhereItIs()
    {
        const Shape still = Box{2, 2, 12, 20};
        m_editor->document.edit("Still", [&](Document::State &state) {
            for (int frame = 0; frame < asset().frameCount(); ++frame)
                setHitboxes(state.project.assets[0], frame, {{"torso", "hurt", still}});
        });
        // The new picture is its neighbour's, moved, which following would go along with.
        Flipbook::Page moved = m_book.pages[0];
        moved.at += QPoint(moved.at.x() > 4 ? -4 : 4, 0);
        m_book.pages.insert(1, moved);
        saveArt();
        m_editor->key(Qt::Key_2, Qt::AltModifier);
        m_editor->document.selectCells({}, {1}, 1);
        m_editor->trigger("fill-frames");
        QVERIFY(asset().frame(1).hitboxes.value(0).shape == still);
    }
};

HITLAB_SUITE(TracksTest)

} // namespace hitlab::test

#include "tracks_test.moc"
