#pragma once

#include "app/cli/command.h"
#include "core/model/posed_sprite.h"

namespace hitlab::cli {

QList<Flag> importFlags();
Result<ImportSettings> importSettingsFrom(const Arguments &arguments);

/// An input named on the command line, with the pose and frame given for it.
struct Subject {
    Asset asset;
    Pose pose;
    /// Set when the pose picks one.
    std::optional<int> frame;

    PosedSprite posed() const
    {
        return {asset.name, asset.frames[frame.value_or(0)], asset.settings.threshold, pose};
    }
};

/// Imports the input, prints its warnings, and applies `poseFlag` if that is given.
Result<Subject> loadSubject(const QString &input, const Arguments &arguments, const QString &poseFlag = {});

QString poseHelp();

/// Fails when the file that `flag` names is one that these assets were read from.
Status checkNotAnInput(const Arguments &arguments, const QString &flag, const QList<Asset> &assets);

} // namespace hitlab::cli
