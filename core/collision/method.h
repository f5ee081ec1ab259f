#pragma once

#include "core/base/progress.h"
#include "core/collision/figure.h"
#include "core/collision/pair.h"
#include "core/collision/step.h"
#include "core/model/project.h"

#include <QElapsedTimer>

#include "core/base/json.h"
#include "core/model/game_engine.h"
#include <functional>

namespace hitlab {

enum class Verdict { Hit, Miss, NotApplicable };
enum class WorkUnit { Pixels, Words, Blocks, Axes, Pairs };
enum class MethodGroup { Reference, Engines, Classic, Shapes, Own };

inline Verdict hitIf(bool hit)
{
    return hit ? Verdict::Hit : Verdict::Miss;
}

/// An extra result besides the verdict, such as a depth or a normal. `key` is its name in JSON.
struct Measure {
    QString key;
    std::variant<double, QString, Vec2, Box> value;
};

/// A collision method's result for one pair of sprites.
struct Outcome {
    Verdict verdict = Verdict::NotApplicable;
    /// One sentence that explains the verdict.
    QString reason;
    /// How much work the collision method did, counted in its WorkUnit, such as pixels or axes.
    qint64 work = 0;
    std::vector<Measure> measures;
    Figure figure;
    /// The line of the collision method's pseudo-code at which the verdict was reached, or noLine.
    int line = 0;
    /// The lines that a user's JavaScript collision method printed with console.log.
    QStringList log;
};

struct OptionSpec {
    QString id;
    QString label;
    QString summary;
    double defaultValue = 0;
    double minimum = 0;
    double maximum = 0;
    bool wholeNumber = true;
    /// The ids of the option's possible values, if it is chosen from a list. The option's value is then an
    /// index into this list.
    QStringList choiceIds;
    QStringList choiceLabels;
    /// True if the option stands for a setting in the game engine. When collision methods are ranked, this
    /// method is then ranked once for each value of the option.
    bool isGameSetting = false;

    /// Converts a value of this option to JSON: the value's id if the option is chosen from a list, and
    /// otherwise the number.
    Json toJson(double value) const
    {
        return choiceIds.isEmpty() ? Json(value) : Json(choiceIds.value(static_cast<int>(value)));
    }
};

/// A collision method's verdicts for every whole-pixel offset (move) of sprite B. An offset that is in
/// neither mask is a miss.
struct MoveVerdicts {
    PlacedMask hits;
    /// The offsets whose verdict is still unknown. The collision method has to be run for each of them.
    PlacedMask doubts;
};

class Trial;

struct Method {
    QString id;
    QString name;
    MethodGroup group = MethodGroup::Reference;
    QString summary;
    WorkUnit workUnit = WorkUnit::Pixels;
    std::vector<OptionSpec> options;
    std::function<Outcome(const Pair &pair, Trial &trial)> run;
    /// Estimates how many pixels `run` examines, so that quick collision methods need not wait behind slow
    /// ones. Null for a method that is always quick.
    double (*pixelCost)(const Pair &pair, const Trial &trial) = nullptr;
    /// Computes the verdicts for all whole-pixel offsets of sprite B at once. Offsets that it cannot decide
    /// are left in MoveVerdicts::doubts. Fails if the collision method cannot test these sprites.
    std::function<Result<MoveVerdicts>(const Pair &pair, const Trial &trial, const Progress &progress)> moves;
    /// A few lines of pseudo-code that describe the collision method. Each Step refers to one of these lines.
    QStringList code;
    /// The game engine whose collision test this method reproduces. Set only for MethodGroup::Engines.
    std::optional<GameEngine> engine;

    /// The option's full key, in the form "method.option".
    QString keyOf(const OptionSpec &option) const { return id + u'.' + option.id; }
    double valueOf(const OptionSpec &option, const OptionValues &values) const
    {
        return values.value(keyOf(option), option.defaultValue);
    }
};

/// One run of a collision method. It holds the options, times the run, and can record the steps for the user
/// to step through.
class Trial
{
public:
    Trial(const Method &method, const OptionValues &values, bool wantsFigure,
          StepRecorder *recorder = nullptr);

    double option(const char *id) const;
    /// Returns the option's value as an enum. `Choice` must list its values in the order of the option's
    /// choices.
    template <typename Choice>
    Choice choice(const char *id) const
    {
        return static_cast<Choice>(static_cast<int>(option(id)));
    }

    /// False if no diagram (Figure) will be shown, so the collision method may skip building one.
    bool wantsFigure() const { return m_wantsFigure; }

    /// Call this after work that a game does once at load time, so that the work is not timed.
    void restartClock() { m_clock.start(); }
    /// Call this once the verdict is known, so that building the explanation is not timed.
    void stopClock() { m_microseconds = microseconds(); }
    void setMicroseconds(double microseconds) { m_microseconds = microseconds; }
    double microseconds() const;

    bool isObserved() const { return m_recorder != nullptr; }
    /// Passes a step to the recorder, if there is one. `describe` builds the Step, and is called only if that
    /// step is wanted.
    template <typename Describe>
    void step(const Describe &describe) const
    {
        if (m_recorder)
            (*m_recorder)(describe);
    }
    /// Calls `loop` with an observer to which it reports its steps. Use it instead of step() in a hot loop:
    /// `loop` is compiled with and without recording, so the steps cost nothing when they are not recorded.
    template <typename Loop>
    auto observe(const Loop &loop) const
    {
        return m_recorder ? loop(std::ref(*m_recorder)) : loop(Unobserved{});
    }

private:
    std::vector<std::pair<QString, double>> m_options;
    bool m_wantsFigure;
    StepRecorder *m_recorder;
    QElapsedTimer m_clock;
    std::optional<double> m_microseconds;
};

} // namespace hitlab
