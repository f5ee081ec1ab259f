#pragma once

#include "core/tracking/part_template.h"
#include "core/tracking/trellis.h"

namespace hitlab::tracking {

/// A tracking result counts as sure if its confidence is at least this.
constexpr double sureConfidence = 0.5;

/// A place where the part may be.
struct Sighting {
    Placement placement;
    /// The part's centre, relative to the picture's pivot and relative to the art's centre of mass.
    Vec2 fromPivot;
    Vec2 fromBody;
    /// How much this place differs from the template: 0 is a perfect match, and 1 is typical of a wrong
    /// place.
    double cost = 0;
    /// How much worse the template matches just beside this position. A high value means that the position is
    /// precise.
    double sharpness = 0;
    /// Whether the part was seen here in an earlier picture, and is hidden in this one.
    bool isHidden = false;
};

struct TrailStop {
    Sighting sighting;
    /// How reliable the sighting is, from 0 to 1.
    double confidence = 0;
};

/// Finds the likeliest path of a part through pictures that are given one at a time.
class TrailFinder
{
public:
    /// `picture` is the one that `part` was taken from.
    TrailFinder(const PartTemplate &part, const PicturePyramid &picture, Vec2 pivot);

    void add(const PicturePyramid &picture, Vec2 pivot);
    /// Returns the best path, with one position for each added picture. `goal` is the part's known position
    /// in the picture after the last added one, if any.
    std::vector<TrailStop> finish(const std::optional<Sighting> &goal) const;

private:
    /// A sighting in the latest picture, with the data needed to link it to the next picture.
    struct Head {
        Sighting sighting;
        PartTemplate look;
        /// Other positions in the same picture that resemble the tracked part about as much as this one does.
        std::vector<Sighting> lookAlikes;
    };

    std::vector<size_t> cheapestHeads() const;
    std::vector<Placement> placementsIn(const PicturePyramid &picture, Vec2 pivot) const;
    Sighting sightingAt(const PicturePyramid &picture, Vec2 pivot, const Placement &placement) const;
    std::vector<Sighting> sightingsIn(const PicturePyramid &picture, Vec2 pivot) const;
    bool areApart(const Sighting &a, const Sighting &b) const;
    std::vector<Sighting> lookAlikesOf(const Sighting &sighting, std::span<const Sighting> others) const;
    double motionCost(const Sighting &from, const Sighting &to) const;
    double exclusionCost(const Head &from, const Sighting &to, std::span<const Sighting> sightings) const;
    double stepCost(const Head &from, const Head &to, std::span<const Sighting> sightings) const;
    void levelLookAlikes(std::vector<std::vector<double>> &steps) const;

    PartTemplate m_part;
    double m_artSize = 0;
    std::vector<Head> m_heads;
    std::vector<std::vector<Sighting>> m_layers;
    Trellis m_trellis;
};

} // namespace hitlab::tracking
