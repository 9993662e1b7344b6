#pragma once

#include "core/files/TextFile.h"
#include "core/skill/Header.h"

#include <QSet>

namespace skillwright {

/// Why an agent does not load a file.
struct Refusal
{
    enum class Reach { File, Folder, Everything };

    Rule rule;
    QString message;
    int line = 0;              ///< 0 if no one line is at fault.
    Reach reach = Reach::File; ///< What else the agent drops along with it.

    /// The message, after its line if it has one.
    QString sentence() const;
};

/// What one agent makes of a skill file.
struct Reading
{
    FieldValues fields;
    QString body; ///< As the agent would send it.
    std::optional<Refusal> refusal{};
    QStringList terms{};  ///< What the agent compares with a message or shows its model, prepared once.
    QString misreading{}; ///< How the agent gets the header wrong, though it loads the file.
};

/// A skill file, decoded and read as its author meant it. Each agent's reader starts from this.
class SkillText
{
public:
    SkillText(QString path, QByteArray bytes);

    const QString &path() const { return m_path; }
    const TextFile &file() const { return m_file; }
    const QString &text() const { return m_file.text(); }
    const Header &header() const { return m_header; }
    QStringView body() const { return QStringView(text()).sliced(m_header.bodyStart()); }

    /// Trimmed; empty if it is missing or no text.
    QString valueOf(Field field) const;

    /// Everything that some agent refuses a file for, gravest first.
    const QList<Problem> &flaws() const { return m_flaws; }

    /// The first flaw of one of these kinds.
    std::optional<Refusal> refusalFor(const QSet<Rule> &fatal) const;

private:
    void findEncodingFlaws();

    QString m_path;
    TextFile m_file;
    Header m_header;
    QList<Problem> m_flaws;
};

/// Whether the file has a folder to itself, as `SKILL.md` does in any spelling.
bool ownsItsFolder(const QString &path);

/// The folder, or for a flat skill the file: what is moved, shared or removed as one.
QString skillLocation(const QString &path);

/// The other files in the skill's folder, relative to that and sorted. A flat skill has none.
QStringList attachmentsOf(const QString &path);

/// The name that the file's place gives it: its folder, or a flat file without its ending.
QString nameFromPath(const QString &path);

} // namespace skillwright
