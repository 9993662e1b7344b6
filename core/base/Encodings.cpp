#include "core/base/Encodings.h"

#include "core/base/Strings.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace skillwright {
namespace {

std::optional<QString> decodedBy(QStringDecoder decoder, QByteArrayView bytes)
{
    const QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

std::optional<QString> decodedBySystem([[maybe_unused]] const QString &encoding, [[maybe_unused]] QByteArrayView bytes)
{
#ifdef Q_OS_WIN
    // GB18030 may be missing, and GBK is all of it that old files use.
    static const QHash<QString, uint> named{
        {u"us-ascii"_s, 1252},     {u"gb18030"_s, ::IsValidCodePage(54936) ? 54936 : 936},
        {u"gbk"_s, 936},           {u"gb2312"_s, 936},
        {u"big5"_s, 950},          {u"shift_jis"_s, 932},
        {u"euc-kr"_s, 949},        {u"koi8-r"_s, 20866},
        {u"ks_c_5601-1987"_s, 949}};
    static const QRegularExpression numbered(uR"(^(?:windows-|ibm|cp)(\d+)\z)"_s);
    const uint codePage = named.value(encoding, numbered.match(encoding).captured(1).toUInt());
    std::wstring text(bytes.size(), L'\0');
    const int length = codePage == 0 ? 0
                                     : ::MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, bytes.data(),
                                                             int(bytes.size()), text.data(), int(text.size()));
    if (length > 0)
        return QString::fromWCharArray(text.data(), length);
#endif
    return std::nullopt;
}

} // namespace

std::optional<QString> decodedFrom(const char *encoding, QByteArrayView bytes)
{
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    return decoder.isValid() ? decodedBy(std::move(decoder), bytes)
                             : decodedBySystem(QString::fromLatin1(encoding).toLower(), bytes);
}

std::optional<QString> decodedHtml(QByteArrayView bytes)
{
    if (QStringDecoder decoder = QStringDecoder::decoderForHtml(bytes); decoder.isValid())
        return decodedBy(std::move(decoder), bytes);
    static const QRegularExpression declared(uR"(charset=["']?([\w-]+))"_s);
    const QString head = QString::fromLatin1(bytes.first(std::min<qsizetype>(bytes.size(), 1024))).toLower();
    return decodedBySystem(declared.match(head).captured(1), bytes);
}

} // namespace skillwright
