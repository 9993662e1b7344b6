#include "tests/support/Server.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/files/Json5.h"
#include "tests/support/Registry.h"

#include <QNetworkProxy>
#include <QProcess>
#include <QRegularExpression>
#include <QSslKey>
#include <QSslServer>

namespace skillwright::testing {

Server::Server(Handler handler, const QString &certifiedName)
    : m_handler(std::move(handler))
    , m_server(std::make_unique<QTcpServer>())
{
    const bool canServeTls = !certifiedName.isEmpty() && QSslSocket::activeBackend() == u"openssl";
    if (canServeTls)
        makeSecure(certifiedName);
    QObject::connect(m_server.get(), &QTcpServer::pendingConnectionAvailable, m_server.get(),
                     [this] { serve(m_server->nextPendingConnection()); });
    if (!m_server->listen(QHostAddress::LocalHost))
        qFatal("Cannot listen on the loopback address");
    m_port = m_server->serverPort();
    if (!certifiedName.isEmpty() && !canServeTls)
        goBehindFront(certifiedName);
}

void Server::makeSecure(const QString &certifiedName)
{
    const QTemporaryDir folder;
    QProcess openssl;
    openssl.setWorkingDirectory(folder.path());
    openssl.startCommand(
        u"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -keyout key -out cert "
        "-subj /CN=test -addext subjectAltName=DNS:%1"_s.arg(certifiedName.split(u' ').join(u",DNS:")));
    if (!openssl.waitForFinished() || openssl.exitCode() != 0)
        qFatal("openssl could not make a certificate");
    m_certificate = QSslCertificate(*readFile(folder.filePath(u"cert"_s)));
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificate(m_certificate);
    tls.setPrivateKey(QSslKey(*readFile(folder.filePath(u"key"_s)), QSsl::Ec));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    auto secure = std::make_unique<QSslServer>();
    secure->setSslConfiguration(tls);
    m_server = std::move(secure);
}

void Server::goBehindFront(const QString &certifiedName)
{
    const int frontPort = qEnvironmentVariableIntValue("SKILLWRIGHT_TLS_FRONT");
    if (frontPort == 0)
        skipTest("Without OpenSSL, serving HTTPS takes tls_front.py, and SKILLWRIGHT_TLS_FRONT is not set");
    auto *const front = new QTcpSocket(m_server.get());
    front->setProxy(QNetworkProxy::NoProxy);
    front->connectToHost(QHostAddress::LocalHost, quint16(frontPort));
    front->write(u"%1 %2\n"_s.arg(m_port).arg(certifiedName).toLatin1());
    while (!front->peek(front->bytesAvailable()).endsWith("\n\n")) {
        if (!front->waitForReadyRead())
            qFatal("tls_front.py does not answer");
    }
    m_port = front->readLine().trimmed().toUShort();
    m_certificate = QSslCertificate(front->readAll());
}

QByteArray Server::answer(int status, const QByteArray &body, const QByteArray &headers)
{
    return "HTTP/1.1 " + QByteArray::number(status) + " X\r\nConnection: close\r\nContent-Length: "
           + QByteArray::number(body.size()) + "\r\n" + headers + "\r\n" + body;
}

QByteArray Server::completion(const QString &text)
{
    QByteArray events;
    for (const QChar character : text)
        events += R"(data: {"choices":[{"delta":{"content":)" + compactJson(QString(character)).toUtf8() + "}}]}\n\n";
    return answer(200, events + "data: [DONE]\n\n", "Content-Type: text/event-stream\r\n");
}

void Server::serve(QTcpSocket *socket)
{
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
        static const QRegularExpression length(u"content-length: *(\\d+)"_s, QRegularExpression::CaseInsensitiveOption);
        const QByteArray arrived = socket->peek(socket->bytesAvailable());
        const qsizetype end = arrived.indexOf("\r\n\r\n");
        if (end < 0
            || arrived.size() < end + 4 + length.match(QString::fromLatin1(arrived.first(end))).captured(1).toInt())
            return;
        socket->readAll();
        m_requests += Request{arrived.first(end), arrived.sliced(end + 4)};
        if (const QByteArray reply = m_handler(m_requests.last()); !reply.isEmpty()) {
            socket->write(reply);
            if (!reply.contains("Connection: keep-alive\r\n"))
                socket->disconnectFromHost();
        }
    });
}

} // namespace skillwright::testing
