#pragma once

#include "core/base/result.h"
#include "core/model/recipe.h"

#include <QImage>

#include <optional>

namespace hitlab {

/// Makes the ARGB32 image's pixels that match the key transparent, and returns whether there were any.
bool applyColorKey(QImage &image, ColorKey key);

bool isFullyOpaque(const QImage &image);
/// Returns the colour key tolerance needed to clear a background of this colour that lossy compression has
/// made uneven. Returns 0 for a clean background.
int neededKeyTolerance(const QImage &image, QRgb color);
/// Guesses the colour key that clears an opaque image's background. Empty if the image has only one colour.
std::optional<ColorKey> likelyColorKey(const QImage &image);

/// The colour as text, such as "#ff00ff".
QString colorKeyText(QRgb key);
/// Parses "#ff00ff" or "#f0f", with or without the "#".
Result<QRgb> parseColorKey(const QString &text);

} // namespace hitlab
