#include "core/lessons/lesson.h"

#include "core/base/files.h"
#include "core/base/natural_order.h"
#include "core/base/text.h"
#include "core/base/text_encoding.h"
#include "core/collision/method_list.h"

#include <QDir>
#include <QRegularExpression>

namespace hitlab {

namespace {

constexpr qint64 mostLessonBytes = 1 << 20;

class LessonParser
{
public:
    Status take(const QString &line)
    {
        const QString written = line.trimmed();
        const QString trimmed = withPlainPunctuation(written);
        if (trimmed.startsWith(u"```"))
            return takeFence(line, trimmed.mid(3).trimmed());
        if (m_fence == u"start") {
            m_lesson.startCode += line + u'\n';
            return Success{};
        }
        if (m_fence == u"goal" || m_fence == u"setup") {
            if (trimmed.isEmpty())
                return Success{};
            return m_fence == u"goal" ? takeCondition(line) : takeSetup(trimmed);
        }
        if (!m_fence && trimmed.startsWith(u"# ") && m_lesson.title.isEmpty()) {
            m_lesson.title = written.mid(2).trimmed();
            return Success{};
        }
        if (!m_fence && trimmed.startsWith(u"## "))
            return takeHeading(trimmed.mid(3).trimmed());
        static const QRegularExpression choice(R"(^[-*] ?\[([ xX√×])\] *(.+)$)");
        const QRegularExpressionMatch answer = choice.match(trimmed);
        if (!m_fence && answer.hasMatch()
            && (m_text == &Lesson::question || m_text == &Lesson::explanation)) {
            if (answer.captured(1) != u" ")
                m_rightAnswers.append(static_cast<int>(m_lesson.answers.size()));
            m_lesson.answers.append(written.mid(answer.capturedStart(2)));
            m_text = &Lesson::explanation;
        } else {
            m_lesson.*m_text += line + u'\n';
        }
        return Success{};
    }

    Result<Lesson> finish()
    {
        if (m_lesson.title.isEmpty())
            return Error{Tr::tr("it has no '# Title'")};
        if (m_lesson.answers.size() < 2 || m_rightAnswers.size() != 1)
            return Error{Tr::tr(
                "its '## Predict' needs two answers or more, as '- [ ] ...', of which one is '- [x] ...'")};
        if (m_lesson.goal.empty())
            return Error{Tr::tr("its '## Task' needs a ```goal block")};
        m_lesson.rightAnswer = m_rightAnswers.first();
        for (QString *text : {&m_lesson.introduction, &m_lesson.question, &m_lesson.explanation,
                              &m_lesson.task, &m_lesson.hint, &m_lesson.takeaway})
            *text = text->trimmed();
        return m_lesson;
    }

private:
    Status takeFence(const QString &line, const QString &language)
    {
        const QString kind = m_fence.value_or(language);
        if (kind != u"goal" && kind != u"setup" && kind != u"start")
            m_lesson.*m_text += line + u'\n';
        m_fence = m_fence ? std::nullopt : std::optional(language);
        return Success{};
    }

    Status takeHeading(const QString &heading)
    {
        const QMap<QString, QString Lesson::*> parts{
            {"predict", &Lesson::question},  {"task", &Lesson::task},     {"hint", &Lesson::hint},
            {"takeaway", &Lesson::takeaway}, {"预测", &Lesson::question}, {"任务", &Lesson::task},
            {"提示", &Lesson::hint},         {"要点", &Lesson::takeaway}, {"小结", &Lesson::takeaway},
            {"总结", &Lesson::takeaway}};
        const QString name = heading.toLower().section(u':', 0, 0).trimmed();
        if (!parts.contains(name))
            return Error{
                Tr::tr("the parts of a lesson are Predict, Task, Hint and Takeaway, not '%1'").arg(heading)};
        m_text = parts[name];
        return Success{};
    }

    Status takeCondition(const QString &line)
    {
        const Result<Condition> condition = parseCondition(line);
        if (!condition)
            return condition.error();
        m_lesson.goal.push_back(*condition);
        return Success{};
    }

    Status takeSetup(const QString &line)
    {
        const QString key = line.section(u':', 0, 0).trimmed();
        const QString value = line.section(u':', 1).trimmed();
        const QStringList panels{"properties", "threshold", "steps", "map", "code"};
        if (key == u"show" && panels.contains(value)) {
            m_lesson.panels.append(value);
            return Success{};
        }
        if (key == u"grade" && (value == u"boxes" || value == u"pixels")) {
            m_lesson.reference = value == u"boxes" ? Reference::Boxes : Reference::Pixels;
            return Success{};
        }
        if (key == u"methods")
            return takeMethods(value.split(u','));
        if (key == u"sweep")
            return takeSweep(value.split(u','));
        if (key != u"method")
            return Error{Tr::tr("expected 'method: ID', 'methods: ID, ID', 'grade: boxes', 'sweep: DX, DY, "
                                "STEP', or 'show: ' and one of %1")
                             .arg(panels.join(u", "))};
        const Result<const Method *> method = findMethod(value);
        if (!method)
            return method.error();
        m_lesson.method = *method;
        return Success{};
    }

    Status takeMethods(const QStringList &ids)
    {
        for (const QString &id : ids) {
            if (const Result<const Method *> method = findMethod(id.trimmed()); !method)
                return method.error();
            m_lesson.methods += id.trimmed();
        }
        return Success{};
    }

    Status takeSweep(const QStringList &words)
    {
        const auto number = [&](int index) {
            bool isNumber = false;
            const double value = words.value(index).toDouble(&isNumber);
            return isNumber ? value : qQNaN();
        };
        const SweepPath path{{number(0), number(1)}, number(2)};
        if (words.size() != 3 || !checkSweepPath({}, path) || path.length() == 0)
            return Error{Tr::tr("expected 'sweep: DX, DY, STEP', such as 'sweep: 60, 0, 20'")};
        m_lesson.sweep = path;
        m_lesson.panels.append("sweep");
        return Success{};
    }

    Lesson m_lesson;
    QString Lesson::*m_text = &Lesson::introduction;
    /// The language of the fenced block that is open.
    std::optional<QString> m_fence;
    QList<int> m_rightAnswers;
};

QString scenePathOf(const QString &markdownPath)
{
    return markdownPath.chopped(3) + ".hitlab";
}

} // namespace

QString Lesson::scenePath() const
{
    return scenePathOf(path);
}

Result<Lesson> parseLesson(const QString &markdown)
{
    LessonParser parser;
    int number = 0;
    for (const QString &line : markdown.split(QRegularExpression("\r\n|\r|\n"))) {
        ++number;
        if (const Status taken = parser.take(line); !taken)
            return taken.error().about(Tr::tr("line %1").arg(number));
    }
    return parser.finish();
}

Course readCourse(const QString &folder, const QString &language)
{
    QStringList names = QDir(folder).entryList({"*.md"}, QDir::Files);
    std::ranges::sort(names, naturalLess);
    Course course;
    for (const QString &name : std::as_const(names)) {
        const QString original = QDir(folder).absoluteFilePath(name);
        if (!QFileInfo::exists(scenePathOf(original)))
            continue;
        const QString translated = QDir(folder).absoluteFilePath(language + u'/' + name);
        const QString path = !language.isEmpty() && QFileInfo::exists(translated) ? translated : original;
        const Result<QByteArray> bytes = readFile(path, mostLessonBytes);
        const DecodedText text = bytes ? decodeText(*bytes) : DecodedText{};
        if (!text.isValid)
            course.errors.append(Error{invalidTextWarning()}.about(path).message);
        Result<Lesson> lesson = bytes ? parseLesson(QString::fromUtf8(text.utf8)) : bytes.error();
        if (lesson) {
            lesson->path = original;
            course.lessons.append(*lesson);
        } else {
            course.errors.append(lesson.error().about(path).message);
        }
    }
    if (course.lessons.isEmpty() && course.errors.isEmpty())
        course.errors.append(
            Tr::tr("%1: there is no lesson here; one is NAME.md with NAME.hitlab beside it").arg(folder));
    return course;
}

} // namespace hitlab
