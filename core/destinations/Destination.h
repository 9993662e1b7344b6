#pragma once

#include "core/base/Environment.h"

namespace skillwright {

/// A place outside this computer's agents that takes skills, with what it accepts.
struct Destination
{
    enum class Shape {
        Folders,   ///< A zip with a folder for each skill.
        OneFolder, ///< A zip with the folder of one skill.
        Root,      ///< A zip with `SKILL.md` at its root.
        Unpacked,  ///< The skill's folder itself.
        Plugin,    ///< A zip with manifests beside `skills/`.
    };

    enum class HeaderRules { None, NameAndDescription, ClaudeAi };

    /// 0 stands for no limit.
    struct Limits
    {
        qsizetype files = 0;
        qint64 bytes = 0;
        qint64 bytesPerFile = 0;
        qsizetype depth = 0;
        qsizetype instructionLength = 0;
    };

    QString id;
    QString title;
    Shape shape;
    HeaderRules headerRules = HeaderRules::None;
    Limits limits{};
    QStringList refusedEndings{};
    bool refusesSecondSkillFile = false;
    bool refusesCjkFileNames = false;
    bool needsFileEndings = false;

    QStringList steps{}; ///< What to do with the file.
    QString page{};      ///< Where the steps begin.
    QString remark{};    ///< What one should know beforehand.

    QString source{};  ///< Of its rules.
    QString checked{}; ///< The month in which they were read there.
    bool isSecondHand = false;

    /// A service keeps its own copy of each skill, which then grows old.
    bool isService() const { return shape != Shape::Folders && shape != Shape::Plugin; }

    /// Where its rules come from, and how far they can be relied on. Empty if it has none.
    QString provenance() const;

    /// Where the packed skills go unless the user says otherwise.
    QString defaultFolder(const Environment &environment) const;
};

/// The services first, then the plugin and the plain zip.
QList<Destination> allDestinations();
std::optional<Destination> destinationWithId(const QString &id);

/// The zip for a colleague or another agent.
Destination plainZip();

} // namespace skillwright
