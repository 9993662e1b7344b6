#pragma once

#include <QList>
#include <QString>

namespace skillwright {

/// Instructions to start a new skill from.
struct SkillTemplate
{
    QString id;
    QString title;
    QString summary;

    /// The markdown, under the given heading.
    QString body(const QString &heading) const;
};

/// The plain one comes first.
QList<SkillTemplate> skillTemplates();

/// A file that shapes every conversation, such as SOUL.md.
struct WorkspaceFile
{
    /// Explains the file by its name.
    explicit WorkspaceFile(const QString &filePath);

    QString path;
    QString title;       ///< Its name, with as much of its place as tells it from the agent's other files.
    QString role;        ///< One word.
    QString explanation; ///< One line.

    /// One of several ways for the agent to answer, of which the user picks one.
    static WorkspaceFile outputStyle(const QString &filePath);

    QString starterText() const;

private:
    QString m_starter;
};

} // namespace skillwright
