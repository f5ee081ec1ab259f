#pragma once

#include "core/base/result.h"

#include <QImage>

#include <optional>

namespace hitlab {

/// Makes the ARGB32 image's pixels of exactly this RGB transparent, and returns whether there were any.
bool applyColorKey(QImage &image, QRgb key);

bool isFullyOpaque(const QImage &image);
/// The colour that is most likely an opaque image's background. Nothing when it has one colour only.
std::optional<QRgb> likelyColorKey(const QImage &image);

/// "#ff00ff"
QString colorKeyText(QRgb key);
/// Takes that, "#f0f", or either without the "#".
Result<QRgb> parseColorKey(const QString &text);

} // namespace hitlab
