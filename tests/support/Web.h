#pragma once

#include "tests/support/Archives.h"
#include "tests/support/Home.h"
#include "tests/support/Server.h"

namespace skillwright::testing {

/// Stands in for GitHub, GitLab and ClawHub. It becomes a home's proxy, and answers for them all on the loopback
/// address, so that nothing is looked up and nothing leaves the machine.
class Web
{
public:
    /// Serves a discovery index.
    static constexpr QLatin1StringView Site{"https://pages.github.com"};

    explicit Web(Home &home);

    /// An address is a host and a path. With a query, it answers only that; without, any query.
    void serve(const QByteArray &address, const QByteArray &body, int status = 200, const QByteArray &headers = {});

    /// Wraps the files in a folder, as GitHub does.
    void serveRepository(const QByteArray &repository, QList<ArchiveEntry> files, const QByteArray &ref = "HEAD");

    /// Version 1.0.0 of a skill of `acme`, with all that ClawHub says about it.
    void serveOnClawHub(const QByteArray &slug, const QByteArray &text, const QByteArray &moderation = "null");

    /// The addresses that were asked for, in order.
    QByteArrayList asked() const;
    const Server &server() const { return m_server; }

private:
    void tunnel(QTcpSocket *client);

    QMap<QByteArray, QByteArray> m_answers;
    Server m_server;
    QTcpServer m_proxy;
};

QByteArray sha256Of(const QByteArray &bytes);

} // namespace skillwright::testing
