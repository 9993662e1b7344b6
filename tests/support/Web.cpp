#include "tests/support/Web.h"

#include "core/base/Strings.h"

#include <QCryptographicHash>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QTcpSocket>

namespace skillwright::testing {
namespace {

QByteArray addressAskedIn(const Server::Request &request)
{
    static const QRegularExpression host(uR"(\r\nhost: *(\S+))"_s, QRegularExpression::CaseInsensitiveOption);
    return host.match(QString::fromLatin1(request.head)).captured(1).toLatin1() + request.path();
}

} // namespace

Web::Web(Home &home)
    : m_server(
          [this](const Server::Request &request) {
              const QByteArray address = addressAskedIn(request);
              return m_answers.value(address, m_answers.value(address.split('?').first(), Server::answer(404)));
          },
          u"clawhub.ai gitlab.com *.github.com *.githubusercontent.com"_s)
{
    QObject::connect(&m_proxy, &QTcpServer::newConnection, &m_proxy,
                     [this] { tunnel(m_proxy.nextPendingConnection()); });
    if (!m_proxy.listen(QHostAddress::LocalHost))
        qFatal("Cannot listen on the loopback address");
    home.environment.variables.remove(u"no_proxy"_s);
    home.environment.variables.insert(u"HTTPS_PROXY"_s, u"127.0.0.1:%1"_s.arg(m_proxy.serverPort()));
    home.environment.variables.insert(u"SSL_CERT_FILE"_s,
                                      home.write(u"authority.pem"_s, m_server.certificate().toPem()));
}

void Web::tunnel(QTcpSocket *client)
{
    auto *const server = new QTcpSocket(client);
    server->setProxy(QNetworkProxy::NoProxy);
    QObject::connect(server, &QTcpSocket::connected, client, [client] { client->write("HTTP/1.1 200 OK\r\n\r\n"); });
    QObject::connect(server, &QTcpSocket::readyRead, client, [=] { client->write(server->readAll()); });
    QObject::connect(server, &QTcpSocket::disconnected, client, &QTcpSocket::disconnectFromHost);
    QObject::connect(client, &QTcpSocket::readyRead, client, [=, this] {
        if (server->state() == QAbstractSocket::ConnectedState)
            server->write(client->readAll());
        else if (client->peek(client->bytesAvailable()).endsWith("\r\n\r\n") && client->readAll().startsWith("CONNECT"))
            server->connectToHost(QHostAddress::LocalHost, m_server.port());
    });
}

void Web::serve(const QByteArray &address, const QByteArray &body, int status, const QByteArray &headers)
{
    m_answers.insert(address, Server::answer(status, body, headers));
}

void Web::serveRepository(const QByteArray &repository, QList<ArchiveEntry> files, const QByteArray &ref)
{
    for (ArchiveEntry &file : files)
        file.name.prepend("repository-" + ref + '/');
    serve("codeload.github.com/" + repository + "/zip/" + ref, packed(files));
}

void Web::serveOnClawHub(const QByteArray &slug, const QByteArray &text, const QByteArray &moderation)
{
    const QByteArray api = "clawhub.ai/api/v1/";
    serve(api + "skills/" + slug, {}, 409);
    serve(api + "skills/" + slug + "?ownerHandle=acme",
          R"({"latestVersion":{"version":"1.0.0"},"moderation":)" + moderation + '}');
    serve(api + "skills/" + slug + "/versions/1.0.0?ownerHandle=acme",
          R"({"version":{"files":[{"path":"SKILL.md","sha256":")" + sha256Of(text) + R"("}]}})");
    serve(api + "download?slug=" + slug + "&version=1.0.0&ownerHandle=acme",
          packed({{"SKILL.md", text}, {"_meta.json", "{}"}}));
}

QByteArrayList Web::asked() const
{
    QByteArrayList addresses;
    for (const Server::Request &request : m_server.requests())
        addresses += addressAskedIn(request);
    return addresses;
}

QByteArray sha256Of(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace skillwright::testing
