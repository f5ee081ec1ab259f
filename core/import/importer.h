#pragma once

#include "core/base/progress.h"
#include "core/import/file_edits.h"
#include "core/model/asset.h"

namespace hitlab {

/// A file that is passed to an importer.
struct Source {
    QString path;
    /// The file's content: only its start for `recognises`, and all of it for `read`. Text is converted to
    /// UTF-8.
    QByteArray bytes;
    /// True if the file is read as an atlas's page. Its EXIF orientation is then ignored.
    bool isPage = false;
    Progress progress;
    ImportSettings settings;
};

/// Records how an imported atlas frame differs from the size and layout that the atlas file declares for it.
/// The importer may enlarge a frame, remove its padding or mirror it.
struct CanvasChange {
    QSize declaredSize;
    /// How far the picture has moved within the frame because the canvas grew or its padding was removed.
    QPoint offset;
    bool isMirrored = false;
};

/// A file's content, before the colour key is applied and the sheet is sliced.
struct Decoded : ArtSource {
    QStringList warnings;
    /// The changes to the frames' canvases, by frame index.
    QMap<int, CanvasChange> canvasChanges;

    /// Returns the image as a single frame that is named after the file.
    static Decoded stillImage(const Source &source, const QImage &image);
    /// Appends a frame that is named after its index: "0", "1", ...
    void appendNumbered(const QImage &image, int duration);
    /// Gives each frame that has no pivot the pivot of the first Aseprite slice that defines one.
    void takePivotsFromSlices();
    /// Adds a box hitbox to each frame for each slice on that frame.
    Status takeHitboxesFromSlices();
};

/// One file format. Its errors and warnings give the cause; the caller adds the file's name.
struct Importer {
    enum class Kind {
        /// An image in a binary format, such as PNG.
        Image,
        TextImage,
        /// A text file that refers to images. It cannot be used as another atlas's page.
        Atlas,
        /// A binary file that contains or refers to images. It cannot be used as an atlas's page.
        BinaryAtlas,
    };

    /// The format's name for error messages. It must fit the sentence "its content is not <name>".
    QString name;
    /// The extensions to offer in file dialogs. The format itself is detected from the content.
    QStringList extensions;
    Kind kind = Kind::Image;
    bool (*recognises)(const Source &start) = nullptr;
    Result<Decoded> (*read)(const Source &source) = nullptr;
    /// Returns the image size that the start of the file declares, so that a huge image is refused unread.
    /// May be null.
    QSize (*declaredSize)(const Source &start) = nullptr;
    /// Returns the edits that write the asset's hitboxes into its files. The asset's art must be up to date
    /// with those files. May be null.
    Result<FileEdits> (*writeBack)(const Asset &asset, const KindTable &kinds) = nullptr;
    /// True for an engine's own format. Such files are listed for a game's folder, but skipped when importing
    /// a folder of art.
    bool isOfGame = false;

    bool isText() const { return kind == Kind::TextImage || kind == Kind::Atlas; }
    bool isAtlas() const { return kind == Kind::Atlas || kind == Kind::BinaryAtlas; }
};

/// Returns all importers, in the order in which they are tried on a file. The list is in
/// core/formats/importers.cpp.
const std::vector<Importer> &allImporters();

/// Reads a whole file with the given importer. The result has at least one frame.
Result<Decoded> readSource(const Importer &importer, const Source &source);
/// The importer for the file, chosen by its content. Null if the file cannot be read or no importer
/// recognises it.
const Importer *importerOf(const QString &path);
/// Finds the file's format by its content and reads it.
Result<Decoded> decodeFile(const QString &path, bool isPage, const Progress &progress,
                           const Recipe &recipe = {});

/// True if the file is a Tiled map. The extension decides, except for .json and .xml files, whose first bytes
/// are examined.
bool isTiledMap(const QString &path);
/// True for a file or folder that Hitlab exported.
bool isExportedFile(const QString &path);

Error cutOffError(const QString &format);
/// Returns the warning for a damaged animation of which only the first `kept` frames could be read.
QString keptFramesWarning(const Error &damage, qsizetype kept);

/// The milliseconds for which browsers show a GIF, APNG or WebP frame whose stored duration is `written`.
int shownDuration(int written);

} // namespace hitlab
