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

/// Thrown for bad input. The message names the file or value, and the cause.
class Error : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

struct Point {
    double x = 0;
    double y = 0;
};

/// A rectangle in whole pixels. x + width is the first column outside it.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// A sprite's placement. The frame is flipped, scaled and rotated about its pivot, and the pivot is then
/// moved to (x, y).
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

/// A sprite's pictures and hitboxes, with one frame shown at one pose. It is immutable, and cheap to copy.
class Sprite
{
public:
    /// Loads any file that Hitlab imports. A pixel is solid if its alpha is at least `threshold`, 1 to 255.
    static Sprite load(const std::string &path, int threshold = 1);
    /// Loads the named sprite from a .hitlab project, with its hitboxes, mask edits, frame and pose.
    static Sprite fromProject(const std::string &path, const std::string &name);
    /// Copies width * height * 4 bytes: red, green, blue and straight alpha, row by row.
    static Sprite fromPixels(const std::uint8_t *rgba, int width, int height, int threshold = 1);

    Sprite posed(const Pose &pose) const;
    /// A copy of the sprite that shows another frame. `frame` is an index into frameNames().
    Sprite showing(int frame) const;

    std::vector<std::string> frameNames() const;
    /// The bounding box of the frame after the sprite's pose is applied, rounded outward to whole pixels.
    Rect box() const;
    bool isSolidAt(int worldX, int worldY) const;

private:
    struct Data;
    friend struct SpriteAccess;
    explicit Sprite(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> m_data;
};

struct Contact {
    /// The number of world pixels that are solid in both sprites.
    std::int64_t pixels = 0;
    /// The bounding box of the colliding pixels; all zero when there are none.
    Rect bounds;
};

Contact contact(const Sprite &a, const Sprite &b);

enum class Verdict { Hit, Miss, NotApplicable };

struct Judgement {
    Verdict verdict = Verdict::NotApplicable;
    /// Explains the verdict in a sentence for people to read. The wording may change between releases.
    std::string reason;
};

/// Returns the ids of the collision methods, such as "exact", "xna" and "hitboxes". `hitlab methods` lists
/// the same ids.
std::vector<std::string> methodIds();
/// Tests two sprites for collision, using the collision method with this id (see methodIds()). `options` uses
/// the same names as the command line's --set flag, such as {{"tink.accuracy", 0.5}}.
Judgement judge(const std::string &method, const Sprite &a, const Sprite &b,
                const std::map<std::string, double> &options = {});

/// A polygon in the frame's own pixel coordinates. The sprite's pose is not applied.
struct Polygon {
    std::vector<Point> outline;
    std::vector<std::vector<Point>> holes;
};

/// Fits polygons around the frame's solid pixels. `vertices` limits the total number of vertices in all the
/// polygons, and must be at least 3.
std::vector<Polygon> fitPolygons(const Sprite &sprite, int vertices);

/// Exports all frames as `hitlab export --format` does, ignoring the sprite's pose, and returns the paths of
/// the files. If it overwrites a file that Hitlab did not write, it first makes a backup, and logs the
/// backup's name as a Qt warning.
std::vector<std::string> exportSprite(const Sprite &sprite, const std::string &format,
                                      const std::string &folder);

} // namespace hitlab::api
