#pragma once

#include "core/collision/method.h"
#include "core/model/scene.h"

#include <random>

namespace hitlab {

/// The game from XNA's collision sample, in which the player dodges falling blocks. The same seed and key
/// presses give the same game.
class FallingBlocks
{
public:
    static constexpr QSize screen{800, 480};
    static constexpr int ticksPerSecond = 60;
    /// The largest width or height of a sprite in the game, in pixels. Larger art is shrunk in advance,
    /// because XNA's collision method does not support scaled sprites.
    static constexpr int largestSprite = 128;

    struct Setup {
        /// Only the first frame of each asset is used.
        Asset person;
        Asset block;
        KindTable kinds;
        OptionValues options;
        bool spins = false;
        quint32 seed = 1;
    };

    /// The number of game ticks on which one collision method was wrong, by reporting a false hit or by
    /// missing a real one.
    struct Tally {
        int falseHits = 0;
        int falseMisses = 0;
    };

    explicit FallingBlocks(const Setup &setup);

    /// Advances the game by one tick. `direction` moves the player: -1 for left, 1 for right, or 0 to stay.
    void tick(int direction);

    qint64 ticks() const { return m_ticks; }
    /// The game's scene. The player is the first sprite, and the blocks come after it.
    const Scene &scene() const { return m_scene; }
    /// Whether a collision method finds that the player hits any block on this tick. `method` is an index
    /// into allMethods().
    Verdict verdictOf(size_t method) const { return m_verdicts[method]; }
    bool isWrong(size_t method) const;
    const Tally &tallyOf(size_t method) const { return m_tallies[method]; }
    int ticksInContact() const { return m_ticksInContact; }
    /// Returns the falling block that best illustrates this collision method's result. That is a block for
    /// which the method reports a hit with the player, or else one whose pixels overlap the player, or else
    /// the nearest block.
    std::optional<SpriteId> blockOfNote(size_t method) const;

private:
    double roll();
    void spawn();
    void judge();

    bool m_spins;
    std::mt19937 m_random;
    Scene m_scene;
    qint64 m_ticks = 0;
    int m_blocksMade = 0;
    int m_ticksInContact = 0;
    std::vector<Verdict> m_verdicts;
    std::vector<Tally> m_tallies;
};

} // namespace hitlab
