#include "tests/benchmarks/Bench.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "tests/support/Archives.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QTextStream>
#include <QThread>

#include <algorithm>

namespace skillwright::testing {
namespace {

constexpr int LabelWidth = 58;

QByteArray withNameLine(QString text, const QString &lines)
{
    static const QRegularExpression nameLine(u"^name:.*$"_s, QRegularExpression::MultilineOption);
    if (const QRegularExpressionMatch line = nameLine.match(text); line.hasMatch())
        text.replace(line.capturedStart(), line.capturedLength(), lines);
    return text.toUtf8();
}

} // namespace

Bench::Bench(const QString &corpus, qsizetype size)
{
    QStringList files;
    for (QDirIterator entry(corpus, {u"SKILL.md"_s}, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();)
        files += entry.next();
    if (files.isEmpty())
        qFatal("There are no skills in %s", qPrintable(corpus));
    files.sort();
    m_size = size > 0 ? size : files.size();
    m_firstName = nameFromPath(files.first()) + u"-0";

    QList<ArchiveEntry> entries;
    for (qsizetype index = 0; index < m_size; ++index) {
        const QString &file = files[index % files.size()];
        const QString name = u"%1-%2"_s.arg(nameFromPath(file)).arg(index);
        const QString text = QString::fromUtf8(*readFile(file));
        m_home.write(u"home/.agenc/skills/" + name + u"/SKILL.md", withNameLine(text, u"name: " + name));
        m_home.write(u"worded/" + name + u"/SKILL.md",
                     withNameLine(text, u"name: %1\nstatus: published\nkeywords:\n  - %2\ntags:\n  - %2"_s.arg(
                                            name, name.split(u'-').join(u"\n  - "))));
        if (index < 1000)
            entries +=
                ArchiveEntry{"pack/new-" + name.toUtf8() + "/SKILL.md", withNameLine(text, u"name: new-" + name)};
    }
    m_home.write(u"pack.zip"_s, packed(entries));
    // A file that was written a moment ago is read again at every scan, which is not how libraries are.
    QThread::sleep(3);
}

QString Bench::library() const
{
    return m_home.path(u"home/.agenc/skills"_s);
}

QString Bench::libraryWithTriggerWords() const
{
    return m_home.path(u"worded"_s);
}

QString Bench::pack() const
{
    return m_home.path(u"pack.zip"_s);
}

void Bench::heading(const QString &text)
{
    QTextStream(stdout) << u"\n%1   median     99 %    worst\n"_s.arg(text, -LabelWidth - 2);
}

void Bench::time(const QString &label, int runs, const std::function<void()> &work)
{
    QList<double> milliseconds;
    for (int run = 0; run < runs; ++run)
        milliseconds += millisecondsOf(work);
    report(label, milliseconds);
}

void Bench::report(const QString &label, QList<double> milliseconds)
{
    std::ranges::sort(milliseconds);
    QString line = u"  " + label.leftJustified(LabelWidth);
    for (const qsizetype percent : {50, 99, 100})
        line += u"%1"_s.arg(milliseconds[std::min(milliseconds.size() * percent / 100, milliseconds.size() - 1)], 9,
                            'f', 1);
    QTextStream(stdout) << line << " ms\n";
}

void Bench::reportMemory(const QString &label, qint64 kibibytes)
{
    QTextStream(stdout) << u"  %1%2 MB\n"_s.arg(label, -LabelWidth).arg(kibibytes * 1024 / 1'000'000, 9);
}

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

} // namespace skillwright::testing
