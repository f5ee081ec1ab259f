#include "core/import/character_cells.h"

#include "core/import/grid_evidence.h"
#include "core/import/picture_names.h"

#include <QHash>

#include <map>

namespace hitlab {
namespace {

/// The bonus added to a cell size's score when all other files agree on that size.
constexpr double agreementBonus = 3;
/// How many files of a numbered group are examined to decide whether the group holds single frames or strips
/// of frames.
constexpr qsizetype examinedInGroup = 5;
/// The most candidate cell sizes that are compared across files. This bounds the time taken for a folder in
/// which every file has a different size.
constexpr size_t mostSharedCells = 32;

/// How well one image supports each possible cell size (the size of one frame), judged without the other
/// files.
struct StripOpinion {
    QSize size;
    GridEvidence evidence;
    std::optional<QSize> named;
    ScoredGrid best;

    explicit StripOpinion(const CharacterFile &file)
        : size(file.frames.first().size()), evidence(file.frames.first()), named(cellInName(file.path, size)),
          best(evidence.bestGrid())
    {
    }

    QSize cell() const { return named.value_or(best.grid.cell); }
};

struct SharedCell {
    QSize cell;
    double votes = 0;
};

/// Chooses each file's cell size by a vote that combines its own evidence with the cell sizes of the other
/// files.
class CellBallot
{
public:
    CellBallot(const QList<CharacterFile> &files, const QList<QList<int>> &groups,
               std::optional<QSize> forced)
        : m_files(files), m_forced(forced)
    {
        std::map<std::pair<int, int>, double> votes;
        for (const QList<int> &group : groups) {
            const QList<int> voters = examined(group);
            for (const int file : voters) {
                const QSize cell = isStill(file) ? opinionOf(file).cell() : sizeOf(file);
                m_weights[file] = 1 / static_cast<double>(cell == sizeOf(file) ? voters.size() : 1);
                votes[{cell.width(), cell.height()}] += m_weights[file];
                m_allVotes += m_weights[file];
            }
        }
        for (const auto &[cell, count] : votes)
            m_shared.push_back({{cell.first, cell.second}, count});
        std::ranges::stable_sort(m_shared, std::greater(), &SharedCell::votes);
        m_shared.resize(std::min(m_shared.size(), mostSharedCells));
    }

    /// True if a group of numbered files holds animation strips, as "Attack1" and "Attack2" may, rather than
    /// single frames. At least half of the examined files must look like strips.
    bool holdsStrips(const QList<int> &group)
    {
        const QList<int> sample = examined(group);
        const auto isStrip = [&](int file) {
            const QSize cell = cellOf(file);
            if (cell == sizeOf(file))
                return false;
            // A cell size that the user set may happen to divide a single-frame image evenly too. So count
            // the image as a strip only if the cells form one row or column, or if its pixels also suggest
            // that grid.
            const bool isOneLine =
                cell.width() == sizeOf(file).width() || cell.height() == sizeOf(file).height();
            return cell != m_forced || isOneLine || opinionOf(file).evidence.scoreOf(cell) > 0;
        };
        return group.size() == 1 || std::ranges::count_if(sample, isStrip) * 2 >= sample.size();
    }

    QSize cellOf(int file)
    {
        if (!isStill(file))
            return sizeOf(file);
        if (m_forced && dividesSheet(*m_forced, sizeOf(file)))
            return *m_forced;
        const StripOpinion &opinion = opinionOf(file);
        if (opinion.named)
            return *opinion.named;

        QSize best = opinion.cell();
        double bestScore = opinion.best.score;
        const double ownVote = m_weights.value(file);
        for (const auto &[cell, votes] : m_shared) {
            if (!dividesSheet(cell, opinion.size))
                continue;
            const double agreeing = votes - (cell == opinion.cell() ? ownVote : 0);
            const double score =
                opinion.evidence.scoreOf(cell) + agreementBonus * agreeing / (m_allVotes - ownVote + 0.5);
            if (score > bestScore) {
                best = cell;
                bestScore = score;
            }
        }
        return best;
    }

private:
    static QList<int> examined(const QList<int> &group)
    {
        const qsizetype count = std::min(group.size(), examinedInGroup);
        QList<int> sample;
        for (qsizetype i = 0; i < count; ++i)
            sample.append(group[i * group.size() / count]);
        return sample;
    }

    bool isStill(int file) const { return m_files[file].frames.size() == 1; }
    QSize sizeOf(int file) const { return m_files[file].frames.first().size(); }
    const StripOpinion &opinionOf(int file)
    {
        return m_opinions.try_emplace(file, m_files[file]).first->second;
    }

    const QList<CharacterFile> &m_files;
    std::optional<QSize> m_forced;
    std::map<int, StripOpinion> m_opinions;
    /// The weight of each file's vote on the cell size. The files that hold the frames of one animation share
    /// a single vote.
    QHash<int, double> m_weights;
    std::vector<SharedCell> m_shared;
    double m_allVotes = 0;
};

} // namespace

QList<QSize> characterCells(const QList<CharacterFile> &files, const QList<QList<int>> &groups,
                            std::optional<QSize> forced)
{
    CellBallot ballot(files, groups, forced);
    QList<QSize> cells(files.size());
    for (const QList<int> &group : groups) {
        const bool areStrips = ballot.holdsStrips(group);
        for (const int file : group)
            cells[file] = areStrips ? ballot.cellOf(file) : files[file].frames.first().size();
    }
    return cells;
}

} // namespace hitlab
