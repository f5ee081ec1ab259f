#pragma once

#include "core/collision/figure.h"
#include "core/collision/pair.h"
#include "core/model/project.h"

#include <QElapsedTimer>

namespace hitlab {

enum class Verdict { Hit, Miss, NotApplicable };
enum class WorkUnit { Pixels, Words, Blocks, Axes, Pairs };
enum class MethodGroup { Reference, Classic, Shapes };

inline Verdict hitIf(bool hit)
{
    return hit ? Verdict::Hit : Verdict::Miss;
}

/// A further result of a method, such as a depth or a normal. The key is its name in JSON.
struct Measure {
    QString key;
    std::variant<double, QString, Vec2, Box> value;
};

/// A method's answer for one pair.
struct Outcome {
    Verdict verdict = Verdict::NotApplicable;
    /// One sentence about this pair.
    QString reason;
    /// In the method's unit.
    qint64 work = 0;
    std::vector<Measure> measures;
    Figure figure;
};

struct OptionSpec {
    QString id;
    QString label;
    QString summary;
    double defaultValue = 0;
    double minimum = 0;
    double maximum = 0;
    bool wholeNumber = true;
};

class Trial;

struct Method {
    QString id;
    QString name;
    MethodGroup group = MethodGroup::Reference;
    QString summary;
    WorkUnit workUnit = WorkUnit::Pixels;
    std::vector<OptionSpec> options;
    Outcome (*run)(const Pair &pair, Trial &trial) = nullptr;
    /// Roughly how many pixels `run` touches, so that slow runs can be kept from holding back quick
    /// ones. Null for a method that is always quick.
    double (*pixelCost)(const Pair &pair, const Trial &trial) = nullptr;

    /// "method.option"
    QString keyOf(const OptionSpec &option) const { return id + u'.' + option.id; }
    double valueOf(const OptionSpec &option, const OptionValues &values) const
    {
        return values.value(keyOf(option), option.defaultValue);
    }
};

/// One run of a method: its options and its clock.
class Trial
{
public:
    Trial(const Method &method, const OptionValues &values, bool wantsFigure);

    double option(const char *id) const;
    /// When false, nobody looks at the figure and a costly one can be left out.
    bool wantsFigure() const { return m_wantsFigure; }

    /// Call after work that a game does once, at load time.
    void restartClock() { m_clock.start(); }
    /// Call once the verdict is known: explaining it is not part of the method.
    void stopClock() { m_microseconds = microseconds(); }
    void setMicroseconds(double microseconds) { m_microseconds = microseconds; }
    double microseconds() const;

private:
    std::vector<std::pair<QString, double>> m_options;
    bool m_wantsFigure;
    QElapsedTimer m_clock;
    std::optional<double> m_microseconds;
};

} // namespace hitlab
