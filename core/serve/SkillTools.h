#pragma once

#include "core/agents/Agent.h"

#include <QJsonArray>
#include <QJsonObject>

namespace skillwright {

/// The read-only tools that are served to an agent. Each call sees the disk as it is then.
class SkillTools
{
public:
    explicit SkillTools(Choice choice);

    /// As `tools/list` gives them.
    static QJsonArray descriptions();

    /// Nothing if there is no such tool.
    std::optional<Result<QString>> call(const QString &tool, const QJsonObject &arguments);

private:
    bool isOffered(const Skill &skill, const Turn &turn) const;
    void scan(const Setup &setup);
    Result<QString> list(const Turn &turn, int page) const;
    QString footnoteFor(const Skill &skill) const;
    QString search(const Turn &offer, const QString &query) const;
    QString match(const Turn &offer, const Turn &turn) const;
    Result<QString> load(const Turn &turn, const QString &name, const QString &file) const;

    Choice m_choice;
    std::optional<Library> m_library;
};

} // namespace skillwright
