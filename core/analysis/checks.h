#pragma once

#include "core/base/progress.h"
#include "core/model/scene.h"

namespace hitlab {

struct CheckResult {
    bool passed = false;
    /// The explanation of the result. After a failure it covers the failed claims, and then what has changed
    /// since the check was saved.
    QString reason;

    bool operator==(const CheckResult &) const = default;
};

/// Requires that the project's art is loaded.
CheckResult runCheck(const Project &project, const Check &check, const Progress &progress = {});
/// Runs all of the project's checks, on every core.
std::vector<CheckResult> runChecks(const Project &project, const Progress &progress = {});

/// Records the sprite's current frame and pose for a check, with a digest that reveals later changes.
CheckedSprite pinSprite(const Scene &scene, const Sprite &sprite);
struct PinnedSprite {
    /// The sprite has no id yet.
    Sprite sprite;
    /// The frame and step to show.
    StepRef step;
};

/// A sprite with the check's art and pose. Fails when the art or the frame is gone.
Result<PinnedSprite> spriteOfCheck(const Project &project, const CheckedSprite &checked);

/// The percentage of the frame's solid pixels that the hitboxes of this kind leave uncovered.
double uncoveredPercent(const PosedSprite &sprite, const QString &kind);
/// Describes the claim in words, such as "Exact pixels: miss".
QString claimText(const Check &check, const Claim &claim);

} // namespace hitlab
