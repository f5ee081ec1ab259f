#include "core/lessons/goal.h"

#include "core/base/text.h"
#include "core/collision/evaluate.h"
#include "core/collision/method_list.h"

#include <QRegularExpression>

namespace hitlab {

namespace {

using Reading = std::variant<double, QString>;
using Reader = std::function<Reading(const Situation &)>;

QStringList groupIds()
{
    return {"reference", "engines", "classic", "shapes", "own"};
}

void addSpriteSubjects(QMap<QString, Reader> &readers, const QString &prefix,
                       const PosedSprite &(Pair::*side)() const)
{
    const auto add = [&](const char *name, double (*read)(const PosedSprite &)) {
        readers[prefix + name] = [side, read](const Situation &now) { return read((now.pair.*side)()); };
    };
    add("x", [](const PosedSprite &sprite) { return sprite.pose().position.x; });
    add("y", [](const PosedSprite &sprite) { return sprite.pose().position.y; });
    add("angle", [](const PosedSprite &sprite) { return std::remainder(sprite.pose().angle, 360.0); });
    add("scale", [](const PosedSprite &sprite) { return sprite.pose().scale.x; });
    add("threshold", [](const PosedSprite &sprite) { return static_cast<double>(sprite.threshold()); });
}

void addMethodSubjects(QMap<QString, Reader> &readers, const QString &name, const Method *fixed)
{
    const auto outcomeOf = [fixed](const Situation &now) {
        return evaluate(fixed ? *fixed : *now.chosen, now.pair, now.options).outcome;
    };
    readers[name] = [outcomeOf](const Situation &now) { return verdictId(outcomeOf(now).verdict); };
    readers[name + ".work"] = [outcomeOf](const Situation &now) {
        return static_cast<double>(outcomeOf(now).work);
    };
}

Reader pairCounter(bool (*counts)(const Pair &))
{
    return [counts](const Situation &now) {
        double count = 0;
        for (qsizetype second = 1; second < now.sprites.size(); ++second) {
            for (qsizetype first = 0; first < second; ++first)
                count += counts(Pair(now.sprites[first], now.sprites[second])) ? 1 : 0;
        }
        return count;
    };
}

const QMap<QString, Reader> &goalSubjects()
{
    static const QMap<QString, Reader> subjects = [] {
        QMap<QString, Reader> readers;
        const auto count = [&](const char *name, qint64 (*read)(const Contact &)) {
            readers[name] = [read](const Situation &now) {
                return static_cast<double>(read(now.pair.contact()));
            };
        };
        count("pixels", [](const Contact &contact) { return contact.count; });
        count("overlap.width", [](const Contact &contact) { return qint64{contact.overlap.width}; });
        count("overlap.height", [](const Contact &contact) { return qint64{contact.overlap.height}; });
        count("overlap.area", [](const Contact &contact) { return contact.overlap.area(); });
        addSpriteSubjects(readers, "a.", &Pair::a);
        addSpriteSubjects(readers, "b.", &Pair::b);
        for (const Method &method : allMethods()) {
            addMethodSubjects(readers, method.id, &method);
            for (const OptionSpec &option : method.options)
                readers[method.keyOf(option)] = [&method, &option](const Situation &now) {
                    return method.valueOf(option, now.options);
                };
        }
        addMethodSubjects(readers, "chosen", nullptr);
        readers["chosen.group"] = [](const Situation &now) {
            return groupIds()[static_cast<int>(now.chosen->group)];
        };
        readers["chosen.agrees"] = [](const Situation &now) {
            const Verdict verdict = evaluate(*now.chosen, now.pair, now.options).outcome.verdict;
            return QString(verdict == hitIf(!now.pair.contact().isHit()) ? "no" : "yes");
        };
        readers["pairs.near"] = pairCounter([](const Pair &pair) { return !pair.overlap().isEmpty(); });
        readers["pairs.hit"] = pairCounter([](const Pair &pair) { return pair.contact().isHit(); });
        readers["code.wrong"] = [](const Situation &now) {
            return now.grade ? static_cast<double>(now.grade->wrong()) : qInf();
        };
        readers["sweep.step"] = [](const Situation &now) { return now.sweep ? now.sweep->step : 0; };
        readers["sweep"] = [](const Situation &now) {
            const Sweep sweep = now.sweep ? sweepPair(now.pair, *now.sweep, now.progress) : Sweep{};
            if (!sweep.firstContact)
                return QStringLiteral("clear");
            return QString(sweep.firstHitTick ? "hit" : "tunnels");
        };
        readers["sweep.safe"] = [](const Situation &now) {
            const bool isSafe =
                now.sweep
                && now.sweep->step
                       <= sweepPair(now.pair, *now.sweep, now.progress).safeStep.value_or(0) + 1e-9;
            return QString(isSafe ? "yes" : "no");
        };
        return readers;
    }();
    return subjects;
}

/// Returns the words that a goal condition may compare this subject with, such as "hit" and "miss". Empty if
/// the subject's value is a number.
QStringList wordsFor(const QString &subject)
{
    const QMap<QString, QStringList> words{{"chosen.group", groupIds()},
                                           {"chosen.agrees", {"yes", "no"}},
                                           {"sweep", {"clear", "hit", "tunnels"}},
                                           {"sweep.safe", {"yes", "no"}}};
    return subject == u"chosen" || findMethod(subject) ? QStringList{"hit", "miss", "n/a"}
                                                       : words.value(subject);
}

} // namespace

QString withPlainPunctuation(QString text)
{
    constexpr char16_t wideOffset = 0xFEE0;
    for (QChar &letter : text) {
        if (letter >= u'！' && letter <= u'～')
            letter = QChar(letter.unicode() - wideOffset);
    }
    return text.replace(u'\u3000', u' ').replace(u'【', u'[').replace(u'】', u']').replace(u'、', u',');
}

Result<Condition> parseCondition(const QString &line)
{
    static const QRegularExpression form(R"(^\s*([\w.-]+)\s*(=|!=|<=|>=|<|>)\s*([^\s:]+)\s*(?::(.*))?$)");
    // Normalise punctuation only before the colon. The text after it is shown to the learner unchanged.
    const qsizetype colon = withPlainPunctuation(line + u':').indexOf(u':');
    const QString head =
        withPlainPunctuation(line.left(colon)).replace(u'≥', ">=").replace(u'≤', "<=").replace(u'≠', "!=");
    const QRegularExpressionMatch parts = form.match(head + u':' + line.mid(colon + 1));
    if (!parts.hasMatch())
        return Error{Tr::tr("expected SUBJECT = VALUE, such as 'exact = miss'")};
    Condition condition{parts.captured(1), parts.captured(2), parts.captured(3), parts.captured(4).trimmed()};
    if (condition.words.isEmpty())
        condition.words = head.trimmed();
    if (!goalSubjects().contains(condition.subject))
        return Error{Tr::tr("a goal cannot ask about '%1'").arg(condition.subject)};
    if (const QStringList words = wordsFor(condition.subject); !words.isEmpty()) {
        if (!words.contains(parts.captured(3)) || (condition.relation != u"=" && condition.relation != u"!="))
            return Error{Tr::tr("%1 takes = or != and one of %2").arg(condition.subject, words.join(u", "))};
        return condition;
    }
    bool isNumber = false;
    condition.value = parts.captured(3).toDouble(&isNumber);
    return isNumber ? Result<Condition>(condition)
                    : Error{Tr::tr("'%1' is not a number").arg(parts.captured(3))};
}

bool holds(const Condition &condition, const Situation &situation)
{
    const Reading reading = goalSubjects()[condition.subject](situation);
    if (reading == condition.value)
        return condition.relation.endsWith(u'=') && condition.relation != u"!=";
    return condition.relation == u"!="
           || condition.relation.startsWith(reading < condition.value ? u'<' : u'>');
}

} // namespace hitlab
