#include "core/lessons/lesson.h"

#include "core/base/text.h"
#include "core/collision/method_list.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextDocument>
#include <QTextFormat>
#include <QUrl>

namespace hitlab {

namespace {

/// Gives alternative text to each picture that has none, because Qt's Markdown reader would drop such a
/// picture.
QString withAlternativeTexts(QString markdown)
{
    return markdown.replace("![](", "![-](");
}

class LessonParser
{
public:
    Status take(const QString &line)
    {
        const QString written = line.trimmed();
        const QString trimmed = withPlainPunctuation(written);
        if (trimmed.startsWith(u"```"))
            return takeFence(line, trimmed.mid(3).trimmed());
        if (m_fence == u"start" || m_fence == u"answer") {
            (m_fence == u"start" ? m_lesson.startCode : m_lesson.reference.modelAnswer) += line + u'\n';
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
        if (kind != u"goal" && kind != u"setup" && kind != u"start" && kind != u"answer")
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
        if (const qsizetype kind = QStringList{"pixels", "boxes", "answer"}.indexOf(value);
            key == u"grade" && kind >= 0) {
            m_lesson.reference.kind = static_cast<Reference::Kind>(kind);
            return Success{};
        }
        if (key == u"pairs" && value == u"scene") {
            m_lesson.reference.usesTestPairs = false;
            return Success{};
        }
        if (key == u"names") {
            for (const QString &name : value.split(u','))
                m_lesson.spriteNames += name.trimmed();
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
    /// While the parser is inside a fenced code block, the language named after the opening fence.
    std::optional<QString> m_fence;
    QList<int> m_rightAnswers;
};

} // namespace

QString Lesson::scenePath() const
{
    return path.chopped(3) + ".hitlab";
}

Result<Lesson> parseLesson(const QString &markdown)
{
    LessonParser parser;
    int number = 0;
    for (const QString &line : withAlternativeTexts(markdown).split(QRegularExpression("\r\n|\r|\n"))) {
        ++number;
        if (const Status taken = parser.take(line); !taken)
            return taken.error().about(Tr::tr("line %1").arg(number));
    }
    Result<Lesson> lesson = parser.finish();
    if (lesson)
        lesson->markdown = markdown;
    return lesson;
}

QStringList picturesIn(const QString &markdown)
{
    QTextDocument document;
    document.setMarkdown(withAlternativeTexts(markdown), QTextDocument::MarkdownNoHTML);
    QStringList pictures;
    for (const QTextFormat &format : document.allFormats()) {
        if (format.isImageFormat())
            pictures += format.toImageFormat().name();
    }
    pictures.removeDuplicates();
    return pictures;
}

QString pictureInFolder(const Lesson &lesson, const QString &picture)
{
    const QString folder = QFileInfo(lesson.path).absolutePath() + u'/';
    for (const QString &page : {lesson.textPath, lesson.path}) {
        const QString path = QDir::cleanPath(
            QFileInfo(page).absoluteDir().absoluteFilePath(QUrl::fromPercentEncoding(picture.toUtf8())));
        if ((path.startsWith(folder) || path.startsWith(u":/")) && QFileInfo(path).isFile())
            return path;
    }
    return {};
}

} // namespace hitlab
