#pragma once

// Hitlab's core, for games and build tools. A program that compiles against this header will compile against
// every later release.
//
// Lengths are pixels, x goes right and y down. Text and paths are UTF-8. Any thread may call anything.

#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace hitlab::api {

/// Bad input. The message names the file or value, and the cause.
class Error : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

struct Point {
    double x = 0;
    double y = 0;
};

/// Whole pixels; x + width is the first column outside.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// The frame is flipped, scaled and turned about its pivot, which then goes to (x, y).
struct Pose {
    double x = 0;
    double y = 0;
    /// Degrees, clockwise on screen.
    double angle = 0;
    double scaleX = 1;
    double scaleY = 1;
    bool flipH = false;
    bool flipV = false;
};

/// Some art with its hitboxes, showing one frame at one pose. It never changes, and copies are cheap.
class Sprite
{
public:
    /// Loads any file that Hitlab imports. A pixel is solid if its alpha is at least `threshold`, 1 to 255.
    static Sprite load(const std::string &path, int threshold = 1);
    /// A sprite of a .hitlab project, with its hitboxes, mask edits, frame and pose.
    static Sprite fromProject(const std::string &path, const std::string &name);
    /// Copies width * height * 4 bytes: red, green, blue and straight alpha, row by row.
    static Sprite fromPixels(const std::uint8_t *rgba, int width, int height, int threshold = 1);

    Sprite posed(const Pose &pose) const;
    /// A copy of the sprite that shows another frame. `frame` is an index into frameNames().
    Sprite showing(int frame) const;

    std::vector<std::string> frameNames() const;
    /// The box of the posed frame, rounded outward.
    Rect box() const;
    bool isSolidAt(int worldX, int worldY) const;

private:
    struct Data;
    friend struct SpriteAccess;
    explicit Sprite(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> m_data;
};

struct Contact {
    /// The world pixels that are solid in both sprites.
    std::int64_t pixels = 0;
    /// The bounding box of the colliding pixels; all zero when there are none.
    Rect bounds;
};

Contact contact(const Sprite &a, const Sprite &b);

enum class Verdict { Hit, Miss, NotApplicable };

struct Judgement {
    Verdict verdict = Verdict::NotApplicable;
    /// A sentence for people, whose wording may change.
    std::string reason;
};

/// "exact", "xna", "hitboxes" and the rest, as `hitlab methods` lists them.
std::vector<std::string> methodIds();
/// Options are named as for --set, such as {{"tink.accuracy", 0.5}}.
Judgement judge(const std::string &method, const Sprite &a, const Sprite &b,
                const std::map<std::string, double> &options = {});

/// In frame pixels, whatever the pose.
struct Polygon {
    std::vector<Point> outline;
    std::vector<std::vector<Point>> holes;
};

/// Polygons around the frame's solid pixels, with at most this many vertices in all: 3 or more.
std::vector<Polygon> fitPolygons(const Sprite &sprite, int vertices);

/// Writes all frames, unposed, as `hitlab export --format` does. Returns the paths of the files.
/// A file that Hitlab did not write is first kept as a backup, which a Qt warning names.
std::vector<std::string> exportSprite(const Sprite &sprite, const std::string &format,
                                      const std::string &folder);

} // namespace hitlab::api
