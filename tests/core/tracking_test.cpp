#include "core/tracking/tracking.h"
#include "tests/support/puppet.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QRandomGenerator>

#include <array>

namespace hitlab::test {

class TrackingTest : public QObject
{
    Q_OBJECT

    using Pictures = std::vector<TrackedPicture>;

    static constexpr std::array arts{PuppetArt::Textured, PuppetArt::Flat,    PuppetArt::Outlined,
                                     PuppetArt::Smooth,   PuppetArt::Striped, PuppetArt::Dim};

    static QImage filled(QSize size, QRgb color = 0)
    {
        QImage image(size, QImage::Format_ARGB32);
        image.fill(color);
        return image;
    }

    static QImage noise(QSize size, quint32 seed)
    {
        QRandomGenerator random(seed);
        QImage image = filled(size);
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x)
                image.setPixel(x, y, random.generate() | 0xff000000);
        }
        return image;
    }

    static QImage pasted(QImage onto, const QImage &part, QPoint at)
    {
        QPainter(&onto).drawImage(at, part);
        return onto;
    }

    static QPoint pointWithin(QRandomGenerator &random, int side)
    {
        return {random.bounded(side), random.bounded(side)};
    }

    static hitlab::Box boxAt(QPoint at, QSize size) { return hitlab::Box::of(QRectF(at, size)); }

    /// Scores one part of a puppet in each kind of art, from an anchor in its first frame.
    static TrackingScore scoreOf(PuppetAct act, Puppet::Bounds Puppet::*part, quint32 seed)
    {
        TrackingScore score;
        for (const PuppetArt art : arts) {
            const Puppet puppet = makePuppet({art, act, seed++});
            const Puppet::Bounds &truth = puppet.*part;
            score.add(trackPart(puppet.pictures, {{0, truth[0]}}, Sequence::Open), truth);
        }
        return score;
    }

    static void verifyFollowed(const TrackingScore &score, double share = 0.9)
    {
        QVERIFY2(score.shareRight() >= share, qPrintable(score.summary()));
        QVERIFY2(score.wrongButSure <= (score.right + score.wrong) / 15, qPrintable(score.summary()));
        QVERIFY2(score.rightButUnsure <= score.right / 3, qPrintable(score.summary()));
    }

private slots:
    void shiftsOfTheWholePictureAreExact()
    {
        QRandomGenerator random(3);
        for (const PuppetArt art : arts) {
            const Puppet puppet = makePuppet({.art = art, .seed = random.generate(), .frames = 1});
            Pictures pictures;
            std::vector<QPoint> shifts{{}};
            while (shifts.size() < 5)
                shifts.push_back(pointWithin(random, 40));
            for (const QPoint shift : shifts)
                pictures.push_back(
                    {pasted(filled(QSize(128 + shift.x(), 128 + shift.y())), puppet.pictures[0].image, shift),
                     {}});
            for (const hitlab::Box &box : {puppet.fist[0], puppet.torso[0], puppet.knuckle[0]}) {
                const auto results = trackPart(pictures, {{0, box}}, Sequence::Open);
                for (size_t i = 0; i < shifts.size(); ++i) {
                    QCOMPARE(results[i].offset, shifts[i]);
                    QVERIFY(results[i].isSure);
                }
            }
        }
    }

    void shiftsOfAPartOverABodyAreExact()
    {
        QRandomGenerator random(4);
        for (const int side : {6, 9, 16, 21, 34}) {
            const QSize size(side, side);
            for (const QImage &part : {noise(size, side), filled(size, 0xffe04030)}) {
                Pictures pictures;
                std::vector<QPoint> places;
                for (int frame = 0; frame < 6; ++frame) {
                    places.push_back(QPoint(30, 20) + pointWithin(random, 25));
                    const QImage body = pasted(filled({96, 96}), noise({44, 70}, 1), {10 + frame, 10});
                    pictures.push_back({pasted(body, part, places.back()), {}});
                }
                const auto results = trackPart(pictures, {{2, boxAt(places[2], size)}}, Sequence::Open);
                for (size_t i = 0; i < places.size(); ++i)
                    QCOMPARE(results[i].offset, places[i] - places[2]);
            }
        }
    }

    void followsAFistThatTurnsOverABody() { verifyFollowed(scoreOf(PuppetAct::Sway, &Puppet::fist, 10)); }
    void followsAPunch() { verifyFollowed(scoreOf(PuppetAct::Punch, &Puppet::fist, 20)); }
    void keepsToOneOfTwoLikeFists() { verifyFollowed(scoreOf(PuppetAct::Twins, &Puppet::fist, 30)); }
    void followsAFistThatSquashes() { verifyFollowed(scoreOf(PuppetAct::Squash, &Puppet::fist, 40)); }
    void followsABodyUnderAFist() { verifyFollowed(scoreOf(PuppetAct::Sway, &Puppet::torso, 50)); }

    /// The art includes stripes and round flat parts, in which a point has little to hold on to.
    void followsAPointInAPart() { verifyFollowed(scoreOf(PuppetAct::Sway, &Puppet::palm, 60), 0.85); }

    /// Half of what lies around such a point is not the part.
    void mostlyFollowsAPointOnAnEdge()
    {
        verifyFollowed(scoreOf(PuppetAct::Sway, &Puppet::knuckle, 70), 0.6);
    }

    void followsSmallAndLargeArt()
    {
        for (const int size : {48, 384}) {
            const Puppet puppet = makePuppet({.art = PuppetArt::Outlined, .size = size});
            TrackingScore score;
            score.add(trackPart(puppet.pictures, {{5, puppet.head[5]}}, Sequence::Loop), puppet.head);
            verifyFollowed(score);
        }
    }

    void marksTheFramesThatHideThePart()
    {
        for (const PuppetArt art : {PuppetArt::Textured, PuppetArt::Outlined, PuppetArt::Smooth}) {
            const Puppet puppet = makePuppet({art, PuppetAct::Hide, 80});
            const auto results = trackPart(puppet.pictures, {{0, puppet.fist[0]}}, Sequence::Open);
            QCOMPARE(puppet.hiddenFrames.size(), size_t{2});
            for (const int frame : puppet.hiddenFrames)
                QVERIFY(!results[frame].isSure);
            TrackingScore score;
            score.add(results, puppet.fist);
            QVERIFY2(score.wrong <= 2, qPrintable(score.summary()));
        }
    }

    void marksAChoiceBetweenEqualPlaces()
    {
        const QImage part = noise({12, 12}, 1);
        const QImage blank = filled({64, 32});
        const Pictures pictures{{pasted(blank, part, {26, 10}), {}},
                                {pasted(pasted(blank, part, {10, 10}), part, {42, 10}), {}}};
        QVERIFY(!trackPart(pictures, {{0, boxAt({26, 10}, part.size())}}, Sequence::Open)[1].isSure);
    }

    void aCorrectionBecomesAnAnchor()
    {
        // The part is repainted from frame 4 on.
        const QSize size(14, 14);
        const auto placeIn = [](int frame) { return QPoint(8 + 5 * frame, 30 - 2 * frame); };
        Pictures pictures;
        for (int frame = 0; frame < 8; ++frame)
            pictures.push_back({pasted(noise({64, 64}, 9), noise(size, frame / 4), placeIn(frame)), {}});
        QMap<int, hitlab::Box> anchors{{0, boxAt(placeIn(0), size)}};
        const auto before = trackPart(pictures, anchors, Sequence::Open);
        for (int frame = 0; frame < 8; ++frame)
            QCOMPARE(before[frame].isSure, frame < 4);

        anchors[6] = boxAt(placeIn(6), size);
        for (const Sequence sequence : {Sequence::Open, Sequence::Loop}) {
            const auto after = trackPart(pictures, anchors, sequence);
            QCOMPARE(after[6], Tracked{6});
            for (int frame = 0; frame < 8; ++frame) {
                QCOMPARE(after[frame].anchor, frame < 4 ? 0 : 6);
                QCOMPARE(after[frame].offset, placeIn(frame) - placeIn(after[frame].anchor));
                QVERIFY(after[frame].isSure);
            }
        }
    }

    void aHitboxOverNothingKeepsItsPlaceAtThePivot()
    {
        const Pictures pictures{{filled({32, 32}), {16, 30}}, {noise({40, 40}, 1), {20, 38}}};
        QCOMPARE(trackPart(pictures, {{0, {4, 4, 12, 12}}}, Sequence::Open)[1],
                 (Tracked{0, {4, 8}, 0, false}));
    }

    void goesOnPastBlankPictures()
    {
        const QImage part = noise({12, 12}, 1);
        const QImage blank = filled({40, 40});
        const Pictures pictures{
            {pasted(blank, part, {5, 5}), {}}, {blank, {}}, {}, {pasted(blank, part, {9, 7}), {}}};
        const auto results = trackPart(pictures, {{0, {5, 5, 17, 17}}}, Sequence::Loop);
        QVERIFY(!results[1].isSure && !results[2].isSure && results[3].isSure);
        QCOMPARE(results[3].offset, QPoint(4, 2));
    }

    void takesHitboxesOfAnySize()
    {
        const QImage part = noise({12, 12}, 1);
        const Pictures pictures{{pasted(filled({40, 40}), part, {5, 5}), {}},
                                {pasted(filled({40, 40}), part, {9, 7}), {}}};
        for (const hitlab::Box &box : {hitlab::Box{-1e6, -1e6, 1e6, 1e6}, {0, 10, 40, 10}, {5, 5, 5, 5}})
            QCOMPARE(trackPart(pictures, {{0, box}}, Sequence::Open)[1].offset, QPoint(4, 2));
    }

    void picturesThatNoAnchorReachesAreUnsure()
    {
        const Pictures pictures(3, {noise({24, 24}, 1), {}});
        const hitlab::Box box{6, 6, 18, 18};
        QVERIFY(trackPart({}, {{0, box}}, Sequence::Loop).empty());
        QCOMPARE(trackPart(pictures, {{7, box}}, Sequence::Open), std::vector(3, Tracked{0, {}, 0, false}));
        QCOMPARE(trackPart(std::span(pictures).first(1), {{0, box}}, Sequence::Loop), std::vector{Tracked{}});

        const Progress progress;
        QVERIFY(trackPart(pictures, {{1, box}}, Sequence::Loop, progress)[0].isSure);
        QVERIFY(progress.fraction() > 0.5);
        progress.cancel();
        const auto results = trackPart(pictures, {{1, box}}, Sequence::Loop, progress);
        QCOMPARE(results, (std::vector<Tracked>{{1, {}, 0, false}, {1}, {1, {}, 0, false}}));
    }
};

HITLAB_SUITE(TrackingTest)

} // namespace hitlab::test

#include "tracking_test.moc"
