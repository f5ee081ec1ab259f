#pragma once

#include <QList>
#include <QString>

namespace hitlab::mugen {

/// A heading in square brackets in a .def, .cns or .cmd file, with the lines that follow it.
struct Group {
    /// The text after the opening bracket, in lower case.
    QString heading;
    /// Each line's name in lower case, and its value without quotes.
    QList<std::pair<QString, QString>> entries;

    /// The value of the first entry of this name, which is the one that MUGEN uses. Empty if there is none.
    QString value(QStringView name) const;
};

/// The lines that hold more than a comment, without their comments.
QStringList linesOf(const QByteArray &text);
QList<Group> groupsOf(const QByteArray &text);
/// The first group whose heading starts with `name`, or an empty group.
Group groupNamed(const QList<Group> &groups, QStringView name);

/// The text in an ASCII-compatible encoding. Comments may be in any encoding, since they are ignored.
QByteArray asciiCompatible(const QByteArray &bytes);

} // namespace hitlab::mugen
