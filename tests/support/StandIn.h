#pragma once

#include "tests/support/Home.h"

namespace skillwright::testing {

/// A program called `claude` in a home's PATH, which replays lines of the shapes that Claude Code prints.
class StandIn
{
public:
    struct Scene
    {
        QString when; ///< Part of the arguments, the input or the instructions; empty for any.
        QString output;
        int status = 0;
        bool hangs = false;
    };

    explicit StandIn(const Home &home);

    /// The first scene that fits is played.
    void play(const QList<Scene> &scenes, bool isSignedIn = true) const;

    /// Each with `arguments`, `input`, `instructions` and `folder`. Checks of the sign-in are left out.
    QList<QJsonObject> calls() const;

    static QString start(const QStringList &tools, const QStringList &servers = {});
    static QString says(const QString &text);
    static QString result(const QString &text, bool isError = false);

    static Scene answers(const QString &when, const QString &text);

    /// Without a name, it loads no skill.
    static Scene chooses(const QString &when, const QString &skill);

private:
    const Home &m_home;
};

} // namespace skillwright::testing
