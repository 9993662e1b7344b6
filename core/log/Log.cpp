#include "core/log/Log.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/log/Categories.h"
#include "core/secrets/Secrets.h"

#include <QDateTime>
#include <QFile>
#include <QMutex>
#include <QRegularExpression>

namespace skillwright {
namespace {

// Qt's handler is a plain function, which any thread may call.
QBasicMutex keptLogMutex;
const Log *keptLog = nullptr;

QString newerLogIn(const Environment &environment)
{
    return environment.dataFolder + u"/log/recent.txt";
}

QString olderLogIn(const Environment &environment)
{
    return environment.dataFolder + u"/log/earlier.txt";
}

/// Qt's other warnings may quote any text that was passed to it.
bool isAboutTheSystem(QLatin1StringView category)
{
    return std::ranges::any_of(std::array{"qt.qpa."_L1, "qt.network.ssl"_L1, "qt.tlsbackend."_L1},
                               [&](QLatin1StringView start) { return category.startsWith(start); });
}

} // namespace

Log::Log(Environment environment)
    : m_environment(std::move(environment))
{
    QLoggingCategory::setFilterRules(u"skillwright.*=true"_s);
    {
        const QMutexLocker lock(&keptLogMutex);
        keptLog = this;
        m_previousHandler = qInstallMessageHandler(handle);
    }
    qCInfo(logProgram).noquote() << "started, version" << QCoreApplication::applicationVersion();
}

Log::~Log()
{
    // Where this line is missing, the program has crashed.
    qCInfo(logProgram) << "ended";
    QLoggingCategory::setFilterRules({});
    const QMutexLocker lock(&keptLogMutex);
    qInstallMessageHandler(m_previousHandler);
    keptLog = nullptr;
}

QStringList Log::recent(const Environment &environment, qsizetype count)
{
    const QByteArray both =
        readFile(olderLogIn(environment)).valueOr({}) + readFile(newerLogIn(environment)).valueOr({});
    const QStringList lines = QString::fromUtf8(both).split(u'\n', Qt::SkipEmptyParts);
    return lines.last(std::min(count, lines.size()));
}

void Log::handle(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    constexpr qsizetype maxLineLength = 600;
    const QMutexLocker lock(&keptLogMutex);
    if (!keptLog)
        return;
    const QLatin1StringView category(context.category);
    const bool isOurs = category.startsWith("skillwright."_L1);
    if (isOurs || isAboutTheSystem(category) || type == QtFatalMsg)
        keptLog->append(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs) + u' ' + category + u": "
                        + forStrangers(message, keptLog->m_environment).simplified().left(maxLineLength));
    if (!isOurs && keptLog->m_previousHandler)
        keptLog->m_previousHandler(type, context, message);
}

void Log::append(const QString &line) const
{
    const QByteArray bytes = line.toUtf8() + '\n';
    // Opened anew for each line, since a second window writes here too. A log that cannot be written is done without.
    QFile file(newerLogIn(m_environment));
    if (!file.exists())
        std::ignore = createPrivateFolder(folderOf(file.fileName()));
    else if (file.size() + bytes.size() > MaxLogBytes && renamePath(file.fileName(), olderLogIn(m_environment)))
        return;
    if (file.open(QIODevice::Append))
        file.write(bytes);
}

QString forStrangers(const QString &text, const Environment &environment)
{
    const auto asWord = [](const QString &pattern) {
        return QRegularExpression(uR"((?<![\p{L}\p{N}]))" + pattern + uR"((?![\p{L}\p{N}]))",
                                  QRegularExpression::CaseInsensitiveOption);
    };
    const QString name = fileNameOf(environment.home);
    QString cleared = withoutSecrets(text);
    if (name.isEmpty() || !cleared.contains(name, Qt::CaseInsensitive))
        return cleared;
    const QString anySlashes = QRegularExpression::escape(environment.home).replace(u"\\/"_s, uR"([/\\]+)"_s);
    return cleared.replace(asWord(anySlashes), u"~"_s).replace(asWord(QRegularExpression::escape(name)), u"USER"_s);
}

} // namespace skillwright
