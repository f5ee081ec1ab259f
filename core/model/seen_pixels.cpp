#include "core/model/seen_pixels.h"
#include "core/mask/pixel_rows.h"

namespace hitlab {

namespace {

/// The alpha threshold and the mask of the pixels that a player can see. Art::derived() caches one for each
/// image.
struct SeenPart {
    explicit SeenPart(const QImage &image)
    {
        int faintest = 255;
        int strongest = 0;
        for (const QRgb pixel : pixelsOf(image)) {
            faintest = std::min(faintest, qAlpha(pixel) > 0 ? qAlpha(pixel) : 255);
            strongest = std::max(strongest, qAlpha(pixel));
        }
        if (const int half = (strongest + 1) / 2; faintest < half) {
            threshold = half;
            pixels = std::make_shared<const Silhouette>(BitMask::fromAlpha(image, half));
        }
    }

    int threshold = 1;
    /// The pixels that are opaque enough to see. Null if that includes every non-transparent pixel.
    std::shared_ptr<const Silhouette> pixels;
};

} // namespace

int seenThreshold(const Art &art, int threshold)
{
    return threshold > 1 ? threshold : art.derived<SeenPart>().threshold;
}

std::shared_ptr<const Silhouette> seenPixels(const Art &art, int threshold)
{
    if (seenThreshold(art, threshold) == threshold)
        return art.silhouette(threshold);
    const std::shared_ptr<const Silhouette> &unedited = art.derived<SeenPart>().pixels;
    if (art.maskEdits().isEmpty())
        return unedited;
    BitMask mask = unedited->mask();
    art.maskEdits().paint(mask);
    return std::make_shared<const Silhouette>(std::move(mask));
}

bool fitsSeenPixels(const FitOptions &options)
{
    return options.shape == FitShape::Auto && !options.cover;
}

std::shared_ptr<const Silhouette> pixelsToFit(const Art &art, int threshold, const FitOptions &options)
{
    return fitsSeenPixels(options) ? seenPixels(art, threshold) : art.silhouette(threshold);
}

std::shared_ptr<const Silhouette> scoredPixels(const Asset &asset, const StepRef &step, const QString &kind)
{
    FitOptions options{FitShape::Auto};
    for (const Key &key : asset.keysOf(step)) {
        if (key.fit && asset.work.tracks.find(key.track)->kind == kind)
            options = key.fit->options;
    }
    return pixelsToFit(asset.editedArt(step.frame), asset.recipe.settings.threshold, options);
}

} // namespace hitlab
