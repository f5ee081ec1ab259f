#pragma once

#include "core/base/result.h"
#include "core/model/recipe.h"

#include <QImage>

#include <optional>

namespace hitlab {

/// Makes the ARGB32 image's pixels that match the key transparent, and returns whether there were any.
bool applyColorKey(QImage &image, ColorKey key);

bool isFullyOpaque(const QImage &image);
/// The tolerance that clears a background of this colour where lossy compression has made it uneven. 0 for a
/// clean background.
int neededKeyTolerance(const QImage &image, QRgb color);
/// The key that most likely clears an opaque image's background. Nothing when the image has one colour only.
std::optional<ColorKey> likelyColorKey(const QImage &image);

/// The colour as text, such as "#ff00ff".
QString colorKeyText(QRgb key);
/// Parses "#ff00ff" or "#f0f", with or without the "#".
Result<QRgb> parseColorKey(const QString &text);

} // namespace hitlab
