#pragma once

#include <QSslCertificate>
#include <QTcpServer>
#include <QTemporaryDir>

#include <functional>
#include <memory>

namespace skillwright::testing {

/// A web server on the loopback address, in the test's own thread.
class Server
{
public:
    struct Request
    {
        QByteArray head;
        QByteArray body;

        QByteArray path() const { return head.split(' ').value(1); }
    };

    /// Gives the raw answer. After an empty one, or one that says keep-alive, the connection stays open and silent.
    using Handler = std::function<QByteArray(const Request &)>;

    /// With names, parted by spaces, it speaks HTTPS under a certificate that it makes for them.
    explicit Server(Handler handler, const QString &certifiedName = {});

    quint16 port() const { return m_port; }
    QString apiAddress() const { return QStringLiteral("http://127.0.0.1:%1/v1").arg(port()); }
    const QSslCertificate &certificate() const { return m_certificate; }
    const QList<Request> &requests() const { return m_requests; }

    static QByteArray answer(int status, const QByteArray &body = {}, const QByteArray &headers = {});

    /// A model's answer as a stream of events, one for each character.
    static QByteArray completion(const QString &text);

private:
    void makeSecure(const QString &certifiedName);
    void goBehindFront(const QString &certifiedName);
    void serve(QTcpSocket *socket);

    Handler m_handler;
    QSslCertificate m_certificate;
    QList<Request> m_requests;
    std::unique_ptr<QTcpServer> m_server;
    quint16 m_port = 0;
};

} // namespace skillwright::testing
