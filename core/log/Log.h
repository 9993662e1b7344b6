#pragma once

#include "core/base/Environment.h"

#include <QtGlobal>

namespace skillwright {

/// Of each of the log's two files.
constexpr qint64 MaxLogBytes = qint64(256) * 1024;

/// While it lives, what the program logs is kept in its data folder. There is only one at a time.
class Log
{
public:
    explicit Log(Environment environment);
    ~Log();
    Q_DISABLE_COPY_MOVE(Log)

    /// The last lines, oldest first, also those of earlier runs.
    static QStringList recent(const Environment &environment, qsizetype count);

private:
    static void handle(QtMsgType type, const QMessageLogContext &context, const QString &message);
    void append(const QString &line) const;

    Environment m_environment;
    QtMessageHandler m_previousHandler;
};

/// The text with its secrets blacked out, `~` for the home folder, and that folder's name gone from everywhere else.
QString forStrangers(const QString &text, const Environment &environment);

} // namespace skillwright
