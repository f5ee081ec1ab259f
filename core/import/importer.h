#pragma once

#include "core/base/progress.h"
#include "core/import/file_edits.h"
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
    ImportSettings settings;
};

/// How an atlas's frame differs from the canvas that the atlas declares for it.
struct CanvasChange {
    QSize declaredSize;
    /// How far the picture has moved, where the canvas grew or lost its padding.
    QPoint offset;
    bool isMirrored = false;
};

/// A file's content, before it is keyed and sliced.
struct Decoded : ArtSource {
    QStringList warnings;
    /// By frame index.
    QMap<int, CanvasChange> canvasChanges;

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
    /// The changes to the asset's files that give them its hitboxes. The asset's art is as those files now
    /// are. May be null.
    Result<FileEdits> (*writeBack)(const Asset &asset, const KindTable &kinds) = nullptr;
    /// True for an engine's own file, which a folder's art leaves out, and a game's folder lists.
    bool isOfGame = false;

    bool isText() const { return kind == Kind::TextImage || kind == Kind::Atlas; }
    bool isAtlas() const { return kind == Kind::Atlas || kind == Kind::BinaryAtlas; }
};

/// Every importer, in the order in which they are asked. The list is in core/formats/importers.cpp.
const std::vector<Importer> &allImporters();

/// Reads all of a file with that importer. The result has a frame at least.
Result<Decoded> readSource(const Importer &importer, const Source &source);
/// By the file's content. Null for a file that cannot be read, or that no importer knows.
const Importer *importerOf(const QString &path);
/// Finds the file's format by its content and reads it.
Result<Decoded> decodeFile(const QString &path, bool isPage, const Progress &progress,
                           const Recipe &recipe = {});

/// True for a Tiled map, by its extension or else by its start.
bool isTiledMap(const QString &path);
/// True for a file or folder that an export of Hitlab's has made.
bool isExportedFile(const QString &path);

Error cutOffError(const QString &format);
/// The warning for an animation that opens with only the frames before its damage.
QString keptFramesWarning(const Error &damage, qsizetype kept);

/// How many milliseconds browsers show a frame of a GIF, an APNG or a WebP that asks for this many.
int shownDuration(int written);

} // namespace hitlab
