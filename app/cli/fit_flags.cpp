#include "app/cli/fit_flags.h"

#include "app/cli/values.h"

namespace hitlab::cli {

QList<Flag> fitFlags()
{
    return {{"shape", "S",
             Tr::tr("One of: %1 (default auto, or polygon with --vertices or --tolerance)")
                 .arg(fitShapeIds().join(u", "))},
            {"vertices", "N", Tr::tr("At most this many, for all rings of a frame together")},
            {"tolerance", "PX", Tr::tr("Stay this near to the pixel outline; 0 is the outline itself")},
            {"cover", {}, Tr::tr("Never cut off any part of a solid pixel")}};
}

Result<FitOptions> fitOptionsFrom(const Arguments &arguments)
{
    FitOptions options{.shape = arguments.has("vertices") || arguments.has("tolerance") ? FitShape::Polygon
                                                                                        : FitShape::Auto,
                       .cover = arguments.has("cover")};
    if (arguments.has("shape")) {
        const qsizetype index = fitShapeIds().indexOf(arguments.value("shape"));
        if (index < 0)
            return arguments.badValue("shape", {Tr::tr("the shapes are %1").arg(fitShapeIds().join(u", "))});
        options.shape = static_cast<FitShape>(index);
    }
    if (arguments.has("vertices")) {
        const Result<int> vertices =
            wholeNumberFlag(arguments, "vertices", options.fewestVertices(), 1'000'000'000);
        if (!vertices)
            return vertices.error();
        options.vertices = *vertices;
    }
    if (arguments.has("tolerance")) {
        const Result<double> tolerance = parseNumber(arguments.value("tolerance"));
        if (!tolerance || *tolerance < 0)
            return arguments.badValue("tolerance", {Tr::tr("expected a number of pixels, 0 or more")});
        options.tolerance = *tolerance;
    }
    return options;
}

} // namespace hitlab::cli
