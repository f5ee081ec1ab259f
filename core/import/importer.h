#pragma once

#include "core/base/progress.h"
#include "core/model/asset.h"

namespace hitlab {

/// A file as an importer gets it.
struct Source {
    QString path;
    /// For `recognises` the start of the file, for `read` all of it. Text is UTF-8, however it was saved.
    QByteArray bytes;
    /// An atlas's page: its pixels are wanted as stored, whatever EXIF says.
    bool isPage = false;
    Progress progress;
    LayerChoice layers;
};

struct DecodedFrame {
    QString name;
    /// Untrimmed, ARGB32.
    QImage image;
    std::optional<Vec2> pivot;
    int duration = 0;
    QList<Hitbox> hitboxes;
    std::optional<FrameCorrection> correction;
    PropertyMap properties;
};

/// A file's content, before the import settings are applied.
struct Decoded {
    QList<DecodedFrame> frames;
    QList<Animation> animations;
    QList<Slice> slices;
    QList<ArtLayer> layers;
    QStringList pages;
    QStringList warnings;
    /// Whether TextReading::Guessed was asked for, and gave other text than the file declares.
    bool dependsOnGuess = false;
    QList<TilesetSource> tilesets;
    /// Whether its frames are things of their own, which are neither cells of a sheet nor steps of an
    /// animation.
    bool areBodies = false;
    /// The engine that the file's own tool exported it for, in that tool's words. Mostly empty.
    QString engine;
    /// Whether it is a Tiled map, be it read as a level or as its tilesets.
    bool isMap = false;
    /// Only for a map that is read as a level.
    std::shared_ptr<const LevelLayout> level;

    /// One frame, named after the file.
    static Decoded stillImage(const Source &source, const QImage &image);
    /// Named 0, 1, ...
    void appendNumbered(const QImage &image, int duration);
    /// Frames without a pivot take that of the first slice that has one.
    void takePivotsFromSlices();
    /// Gives each frame a box for each slice that it shows.
    Status takeHitboxesFromSlices();
};

/// One file format. Its errors and warnings give the cause; the caller adds the file's name.
struct Importer {
    enum class Kind {
        /// Binary pixels.
        Image,
        TextImage,
        /// Text that points at images, and so cannot be a page itself.
        Atlas,
        /// The same, but not text.
        BinaryAtlas,
    };

    /// To follow "its content is not".
    QString name;
    /// For file dialogs; the content decides.
    QStringList extensions;
    Kind kind = Kind::Image;
    bool (*recognises)(const Source &start) = nullptr;
    Result<Decoded> (*read)(const Source &source) = nullptr;
    /// The size that the start of the file declares, to refuse a huge image unread. May be null.
    QSize (*declaredSize)(const Source &start) = nullptr;

    bool isText() const { return kind == Kind::TextImage || kind == Kind::Atlas; }
    bool isAtlas() const { return kind == Kind::Atlas || kind == Kind::BinaryAtlas; }
};

/// Every importer, in the order in which they are asked. The list is in core/formats/importers.cpp.
const std::vector<Importer> &allImporters();

/// Reads all of a file with that importer. The result has a frame at least.
Result<Decoded> readSource(const Importer &importer, const Source &source);
/// Finds the file's format by its content and reads it.
Result<Decoded> decodeFile(const QString &path, bool isPage, const Progress &progress,
                           TextReading reading = TextReading::Declared, const LayerChoice &layers = {});

Error cutOffError(const QString &format);
/// The warning for an animation that opens with only the frames before its damage.
QString keptFramesWarning(const Error &damage, qsizetype kept);

/// How many milliseconds browsers show a frame of a GIF, an APNG or a WebP that asks for this many.
int shownDuration(int written);

} // namespace hitlab
