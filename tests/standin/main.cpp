#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QThread>

#include <cstdio>

// Stands in for an agent's program. It notes how it was called, and plays the first scene of ~/stand-in.json whose
// `when` is in its arguments or its input.

using namespace Qt::StringLiterals;

namespace {

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

int main(int argc, char **argv)
{
    // Without a locale, Qt warns, and that would be taken for what the agent has to say.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().sliced(1);
    const QString home = qEnvironmentVariable("HOME");
    QFile input;
    QFile output;
    QFile calls(home + u"/stand-in.log"_s);
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly)
        || !calls.open(QIODevice::Append))
        return 2;
    const QString given = QString::fromUtf8(input.readAll());
    const QString instructions = QString::fromUtf8(contentOf(arguments.value(arguments.size() - 1)));
    const QJsonObject call{{u"arguments"_s, QJsonArray::fromStringList(arguments)},
                           {u"input"_s, given},
                           {u"instructions"_s, instructions},
                           {u"folder"_s, QDir::currentPath()}};
    calls.write(QJsonDocument(call).toJson(QJsonDocument::Compact) + '\n');
    calls.close();

    const QString asked = arguments.join(u' ') + given + instructions;
    for (const QJsonValue scene : QJsonDocument::fromJson(contentOf(home + u"/stand-in.json"_s)).array()) {
        if (!asked.contains(scene[u"when"].toString()))
            continue;
        output.write(scene[u"output"].toString().toUtf8());
        output.flush();
        if (scene[u"hangs"].toBool())
            QThread::sleep(60);
        return scene[u"status"].toInt();
    }
    return 0;
}
