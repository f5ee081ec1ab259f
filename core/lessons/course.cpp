#include "core/lessons/course.h"
#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/natural_order.h"
#include "core/base/text_encoding.h"
#include "core/project/project_file.h"
#include <QDir>
#include <QRegularExpression>

namespace hitlab {

namespace {

constexpr QStringView builtInFolder = u":/lessons";

Result<Lesson> readOneLanguage(const QString &path)
{
    constexpr qint64 mostBytes = 1 << 20;
    const Result<QByteArray> bytes = readFile(path, mostBytes);
    const DecodedText text = bytes ? decodeText(*bytes) : DecodedText{};
    Result<Lesson> lesson = bytes ? parseLesson(QString::fromUtf8(text.utf8)) : bytes.error();
    if (!text.isValid)
        return Error{Tr::tr("it is not saved as UTF-8")}.about(path);
    if (!lesson)
        return lesson.error().about(path);
    lesson->textPath = path;
    return lesson;
}

/// Returns a lesson's id: its file name without the leading number, which only sets the order. For a lesson
/// that is not built in, the title is appended, so that two teachers' files named "lesson.md" get different
/// ids.
QString idOf(const QFileInfo &file, const QString &title)
{
    static const QRegularExpression leadingNumber(R"(\A\d+[-_. ]*)");
    const QString name = file.completeBaseName().remove(leadingNumber);
    return file.path() == builtInFolder ? name : QString(name + ": " + title);
}

/// Records the title and the answer texts of a translation in the lesson, so that a student's answer is
/// recognised in any language. The translation's right answer maps to the lesson's right answer. Its wrong
/// answers map to the lesson's wrong answers, in order.
void addLanguage(Lesson &lesson, const Lesson &version)
{
    lesson.titles += version.title;
    lesson.hasTwoKeys = lesson.hasTwoKeys || version.rightAnswer != lesson.rightAnswer;

    for (int index = 0; index < std::min(version.answers.size(), lesson.answers.size()); ++index) {
        const int amongWrong = index - (index > version.rightAnswer ? 1 : 0);
        const int own = amongWrong + (amongWrong >= lesson.rightAnswer ? 1 : 0);
        if (index != version.rightAnswer && own < lesson.answers.size())
            lesson.answerIndices[version.answers[index]] = own;
    }
    lesson.answerIndices[version.answers[version.rightAnswer]] = lesson.rightAnswer;
}

void addLesson(Course &course, const QString &path, const QString &language)
{
    const Result<Lesson> lesson = readLesson(path, language);
    if (!lesson) {
        course.errors += lesson.error().message;
        return;
    }
    course.lessons += *lesson;
    const Result<StoredProject> scene =
        path.startsWith(builtInFolder) ? StoredProject() : readProject(lesson->scenePath());
    for (const QString &file : scene ? scene->project.artFiles() : QStringList()) {
        if (!QFileInfo::exists(file))
            course.errors += Error{Tr::tr("its art %1 is missing").arg(QDir::toNativeSeparators(file))}
                                 .about(lesson->scenePath())
                                 .message;
    }
    for (const QString &picture : picturesIn(lesson->markdown)) {
        if (pictureInFolder(*lesson, picture).isEmpty())
            course.errors += Error{Tr::tr("the picture %1 is not in the lesson's folder").arg(picture)}
                                 .about(path)
                                 .message;
    }
}

} // namespace

Result<Lesson> readLesson(const QString &path, const QString &language)
{
    const QFileInfo file(path);
    const Result<Lesson> original = readOneLanguage(file.absoluteFilePath());
    if (!original)
        return original.error();
    Lesson lesson = *original;
    QList<Lesson> versions{lesson};
    for (const QString &code : languageCodes()) {
        const QString translated = file.absolutePath() + u'/' + code + u'/' + file.fileName();
        const Result<Lesson> version = readOneLanguage(translated);
        if (code == language && !version && QFileInfo::exists(translated))
            return version.error();
        if (version)
            versions += *version;
        if (version && code == language)
            lesson = *version;
    }
    lesson.id = idOf(file, original->title);
    lesson.path = original->textPath;
    if (lesson.reference.modelAnswer.isEmpty())
        lesson.reference.modelAnswer = original->reference.modelAnswer;
    if (lesson.reference.kind == Reference::Kind::ModelAnswer && lesson.reference.modelAnswer.isEmpty())
        return Error{Tr::tr("'grade: answer' needs an ```answer block")}.about(path);
    for (const Lesson &version : versions << lesson)
        addLanguage(lesson, version);
    return lesson;
}

Course readCourse(const QString &folder, const QString &language)
{
    const QDir directory(folder);
    QStringList names = directory.entryList({"*.md"}, QDir::Files);
    std::ranges::sort(names, naturalLess);
    Course course{directory.dirName()};
    for (const QString &name : std::as_const(names)) {
        if (directory.exists(name.chopped(3) + ".hitlab"))
            addLesson(course, directory.absoluteFilePath(name), language);
    }
    UniqueNames ids;
    for (Lesson &lesson : course.lessons)
        lesson.id = ids.claim(lesson.id);
    if (course.lessons.isEmpty() && course.errors.isEmpty())
        course.errors.append(
            Tr::tr("%1: there is no lesson here; one is NAME.md with NAME.hitlab beside it").arg(folder));
    return course;
}

QList<Course> builtInCourses(const QString &language)
{
    const auto courseOf = [&](const QString &title, const QStringList &ids) {
        Course course{title};
        for (const QString &id : ids)
            addLesson(course, QStringLiteral("%1/%2.md").arg(builtInFolder, id), language);
        return course;
    };
    return {
        courseOf(Tr::tr("Core course"), {"boxes", "overlap", "write-boxes", "push-apart", "circles",
                                         "circle-and-box", "shapes", "scan", "alpha", "tunnelling", "swept",
                                         "broad-phase", "hit-and-hurt", "my-engine", "choosing"}),
        courseOf(Tr::tr("Pixel tests and the Flash tricks"),
                 {"write-scan", "off-by-one", "rotation", "bits", "difference", "accuracy", "blocks"})};
}

QList<Lesson> lessonsOf(const QList<Course> &courses)
{
    QList<Lesson> lessons;
    for (const Course &course : courses)
        lessons += course.lessons;
    return lessons;
}

} // namespace hitlab
