#include "core/mask/islands.h"

namespace hitlab {

Islands findIslands(const BitMask &mask, Connectivity connectivity)
{
    // Union-find over the runs. Until the final pass, `island` holds the index of a run's parent, which is
    // never a later run.
    Islands found;
    std::vector<Islands::LabelledRun> &runs = found.runs;
    const auto rootOf = [&](int index) {
        while (runs[index].island != index)
            index = runs[index].island = runs[runs[index].island].island;
        return index;
    };

    const int reach = connectivity == Connectivity::Eight ? 1 : 0;
    int above = 0;
    for (int y = 0; y < mask.height(); ++y) {
        const auto rowStart = static_cast<int>(runs.size());
        for (const Run run : mask.runs(y)) {
            const auto own = static_cast<int>(runs.size());
            runs.push_back({y, run, own});
            while (above < rowStart && runs[above].run.end + reach <= run.begin)
                ++above;
            for (int other = above; other < rowStart && runs[other].run.begin < run.end + reach; ++other) {
                const int one = rootOf(own);
                const int two = rootOf(other);
                runs[std::max(one, two)].island = std::min(one, two);
            }
        }
        above = rowStart;
    }

    for (size_t i = 0; i < runs.size(); ++i) {
        Islands::LabelledRun &entry = runs[i];
        if (entry.island == static_cast<int>(i)) {
            entry.island = static_cast<int>(found.boxes.size());
            found.boxes.emplace_back();
        } else {
            entry.island = runs[entry.island].island;
        }
        IntRect &box = found.boxes[entry.island];
        box = box.united({entry.run.begin, entry.y, entry.run.end - entry.run.begin, 1});
    }
    return found;
}

} // namespace hitlab
