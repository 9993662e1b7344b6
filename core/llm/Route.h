#pragma once

#include "core/agents/Agent.h"
#include "core/llm/ModelSettings.h"

namespace skillwright {

/// A way to a model that the person has.
struct Route
{
    enum class Kind { Program, Paste, Server };

    Kind kind;
    const Agent *agent = nullptr; ///< Whose program it is.
    ModelSettings server{};

    /// An agent's program where it is installed, copy and paste, and the server if one is set up.
    static QList<Route> available(const Environment &environment);

    static QString chosenId(const Environment &environment);

    /// The one that the person chose, if it is still there; else a server that they set up.
    static std::optional<Route> chosen(const Environment &environment);

    /// That, or else the first that is available.
    static Route preferred(const Environment &environment);
    Result<> prefer(const Environment &environment) const;

    /// `paste`, `server`, or the agent's.
    QString id() const;
    QString title() const;

    /// Who gets what is sent.
    QString disclosure() const;

    /// Whether the person has seen what goes to this very destination, and agreed.
    bool isApproved(const Environment &environment) const;
    Result<> approve(const Environment &environment) const;
};

} // namespace skillwright
