#pragma once

#include "core/base/progress.h"
#include "core/model/scene.h"

namespace hitlab {

struct CheckResult {
    bool passed = false;
    /// Explains the check's result. After a failure, it lists the expectations (claims) that failed, and then
    /// what has changed since the check was saved.
    QString reason;

    bool operator==(const CheckResult &) const = default;
};

/// Tests whether a saved check's expectations still hold. The project's art must be loaded.
CheckResult runCheck(const Project &project, const Check &check, const Progress &progress = {});
/// Runs all of the project's checks, on every core.
std::vector<CheckResult> runChecks(const Project &project, const Progress &progress = {});

/// Records the sprite's current frame and pose for a saved check. It also stores a hash, so that the check
/// can tell later whether the sprite has changed.
CheckedSprite pinSprite(const Scene &scene, const Sprite &sprite);
struct PinnedSprite {
    /// The rebuilt sprite. It is not in a project yet, so its id is unset.
    Sprite sprite;
    /// The frame that the sprite should show, and the animation step that the frame belongs to.
    StepRef step;
};

/// Rebuilds a sprite from the art and pose that a saved check recorded. Fails if the art or the frame no
/// longer exists.
Result<PinnedSprite> spriteOfCheck(const Project &project, const CheckedSprite &checked);

/// The percentage of the frame's solid pixels that the hitboxes of this kind leave uncovered.
double uncoveredPercent(const PosedSprite &sprite, const QString &kind);
/// Describes one expectation (claim) of a saved check in words, such as "Exact pixels: miss".
QString claimText(const Check &check, const Claim &claim);

} // namespace hitlab
