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

/// A method's answer for one pair.
struct Outcome {
    Verdict verdict = Verdict::NotApplicable;
    /// One sentence that explains the verdict.
    QString reason;
    /// How much work the method did, in its WorkUnit.
    qint64 work = 0;
    std::vector<Measure> measures;
    Figure figure;
    /// The line of the pseudo-code that gave the verdict, or noLine.
    int line = 0;
    /// The lines that a scripted method printed with console.log.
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
    /// The ids of the choices, if the option is a choice from a list. The option's value is then an index
    /// into this list.
    QStringList choiceIds;
    QStringList choiceLabels;
    /// True if this is a setting in the game engine. A ranking then compares all of its choices.
    bool isGameSetting = false;

    /// Returns the id of the choice, or the number itself if the option has no choices.
    Json toJson(double value) const
    {
        return choiceIds.isEmpty() ? Json(value) : Json(choiceIds.value(static_cast<int>(value)));
    }
};

/// A method's verdicts for every whole-pixel move of B. All moves that are in neither mask miss.
struct MoveVerdicts {
    PlacedMask hits;
    /// The moves whose verdict is unknown, so that the method has to be run for each.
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
    /// Estimates how many pixels `run` touches, so that quick methods need not wait behind slow ones. Null
    /// for a method that is always quick.
    double (*pixelCost)(const Pair &pair, const Trial &trial) = nullptr;
    /// Computes the verdicts for all moves at once, from pixel runs or shapes, as far as the method allows.
    /// It fails if the method has no answer.
    std::function<Result<MoveVerdicts>(const Pair &pair, const Trial &trial, const Progress &progress)> moves;
    /// The method's pseudo-code: a few lines that its steps point to.
    QStringList code;
    /// Set for the methods of MethodGroup::Engines.
    std::optional<GameEngine> engine;

    /// The option's full key, in the form "method.option".
    QString keyOf(const OptionSpec &option) const { return id + u'.' + option.id; }
    double valueOf(const OptionSpec &option, const OptionValues &values) const
    {
        return values.value(keyOf(option), option.defaultValue);
    }
};

/// One run of a method: its options, its clock, and an optional recorder of its steps.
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

    /// False if the figure will not be shown, so the method may skip building it.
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
    /// For an inner loop: calls `loop` with an object that receives its steps. The loop is compiled twice, so
    /// steps cost nothing when they are not recorded.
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
