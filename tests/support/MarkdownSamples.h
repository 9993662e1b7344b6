#pragma once

#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace skillwright::testing {

/// The bytes of each such file below a folder, in the order of their paths. None without a folder.
inline QList<QByteArray> filesCalled(const QString &folder, const QString &pattern)
{
    QStringList paths;
    for (QDirIterator file(folder, {pattern}, QDir::Files, QDirIterator::Subdirectories);
         !folder.isEmpty() && file.hasNext();)
        paths += file.next();
    paths.sort();
    QList<QByteArray> files;
    for (const QString &path : std::as_const(paths))
        files += *readFile(path);
    return files;
}

/// From the CommonMark and GFM specifications in the folder that `SKILLWRIGHT_SPECS` names.
inline QList<QByteArray> examplesOfSpecifications()
{
    static const QRegularExpression example(uR"(^`{32} example.*\n((?:.*\n)*?)\.\n)"_s,
                                            QRegularExpression::MultilineOption);
    QList<QByteArray> examples;
    for (const QByteArray &bytes : filesCalled(qEnvironmentVariable("SKILLWRIGHT_SPECS"), u"*.txt"_s)) {
        const QString specification = QString::fromUtf8(bytes);
        for (const QRegularExpressionMatch &match : example.globalMatch(specification))
            examples += match.captured(1).replace(u'→', u'\t').toUtf8();
    }
    return examples;
}

} // namespace skillwright::testing
