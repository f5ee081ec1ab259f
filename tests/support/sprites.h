#pragma once

#include "core/collision/evaluate.h"

#include <random>

namespace hitlab::test {

/// One string a row: '#' is alpha 255, '+' 128, '-' 8, and anything else 0.
QImage imageOf(const QStringList &rows);
QImage solidImage(int width, int height, int alpha = 255);
/// The inverse of imageOf() for a mask: '#' and '.'.
QStringList rowsOf(const BitMask &mask);
QStringList rowsOf(const QImage &image, int threshold = 1);

PosedSprite spriteOf(const QImage &image, const Pose &pose = {}, int threshold = 1);
/// Upright, with the frame's top left corner at this point.
PosedSprite cornerAt(const QImage &image, double x, double y, int threshold = 1);

MethodResult resultOf(const QString &method, const PosedSprite &a, const PosedSprite &b,
                      const OptionValues &options = {});
/// "hit", "miss" or "n/a".
QString verdictOf(const QString &method, const PosedSprite &a, const PosedSprite &b,
                  const OptionValues &options = {});

/// Random art and poses from a seed.
class Dice
{
public:
    explicit Dice(quint32 seed) : m_engine(seed) {}

    /// Both ends included.
    int between(int low, int high)
    {
        return low + static_cast<int>(m_engine() % static_cast<quint32>(high - low + 1));
    }
    double real(double low, double high)
    {
        return low + (high - low) * (static_cast<double>(m_engine()) / 4294967296.0);
    }
    bool oneIn(int cases) { return between(1, cases) == 1; }

    /// Noise, blobs, a solid block or a few specks, with soft pixels. Often 63, 64 or 65 wide.
    QImage image(int maxHeight = 24);
    /// Whole, half and any positions; right and any angles; flips; even, uneven and odd scales.
    Pose pose();
    PosedSprite sprite();

private:
    std::mt19937 m_engine;
};

/// Runs a property under RapidCheck with a fixed seed. False when a case fails, which it prints.
bool holdsForAll(int cases, const std::function<void(Dice &)> &property);

} // namespace hitlab::test
