#include "core/base/Platform.h"
#include "core/base/Strings.h"

#include <QProcess>
#include <QRegularExpression>
#include <QThread>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

#include <array>
#include <clocale>
#include <cstdio>

namespace skillwright {
namespace {

/// cmd.exe knows no `\"`. A doubled quote keeps it inside the quotes, and the program reads that as one.
QString quotedForBatch(QString argument)
{
    static const QRegularExpression backslashesBeforeQuote(uR"((\\+)(?="|\z))"_s);
    return u'"' + argument.replace(backslashesBeforeQuote, uR"(\1\1)"_s).replace(u'"', uR"("")"_s) + u'"';
}

QString commandInterpreter()
{
    std::array<wchar_t, MAX_PATH> folder{};
    ::GetSystemDirectoryW(folder.data(), MAX_PATH);
    return QString::fromWCharArray(folder.data()) + uR"(\cmd.exe)";
}

} // namespace

bool setCommand(QProcess &process, const QString &program, const QStringList &arguments)
{
    if (!program.endsWith(u".cmd", Qt::CaseInsensitive) && !program.endsWith(u".bat", Qt::CaseInsensitive)) {
        process.setProgram(program);
        process.setArguments(arguments);
        process.setNativeArguments({});
        return true;
    }
    QString command = quotedForBatch(QString(program).replace(u'/', u'\\'));
    for (const QString &argument : arguments)
        command += u' ' + quotedForBatch(argument);
    static const QRegularExpression interpreted(uR"([%\x00-\x1f])"_s);
    if (command.contains(interpreted))
        return false;
    process.setProgram(commandInterpreter());
    process.setArguments({});
    // Without the variable, a script that starts `node` would take one that lies in the project's folder.
    process.setNativeArguments(uR"(/d /e:on /v:off /s /c "set "NoDefaultCurrentDirectoryInExePath=1" && )" + command
                               + u'"');
    return true;
}

StandardStreams::StandardStreams()
    : m_inputCodePage(::GetConsoleCP())
    , m_outputCodePage(::GetConsoleOutputCP())
{
    ::_setmode(::_fileno(stdin), _O_BINARY);
    ::_setmode(::_fileno(stdout), _O_BINARY);
    ::SetConsoleCP(CP_UTF8);
    ::SetConsoleOutputCP(CP_UTF8);
    const HANDLE output = ::GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    m_isTerminal =
        ::GetConsoleMode(output, &mode) && ::SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

StandardStreams::~StandardStreams()
{
    // The console outlives the program.
    std::fflush(nullptr);
    ::SetConsoleCP(m_inputCodePage);
    ::SetConsoleOutputCP(m_outputCodePage);
}

void economiseOnMemory() {}

void lowerThreadPriority()
{
    QThread::currentThread()->setPriority(QThread::LowestPriority);
}

Utf8Locale::Utf8Locale()
    : m_previousScope(::_configthreadlocale(_ENABLE_PER_THREAD_LOCALE))
    , m_previous(std::setlocale(LC_CTYPE, nullptr))
{
    // libarchive reads the code page from the locale's name, and knows it only in this spelling.
    std::setlocale(LC_CTYPE, ".utf8");
}

Utf8Locale::~Utf8Locale()
{
    std::setlocale(LC_CTYPE, m_previous.constData());
    ::_configthreadlocale(m_previousScope);
}

} // namespace skillwright
