#include "core/files/Json5.h"

#include "core/base/Strings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QRegularExpression>

namespace skillwright {
namespace {

constexpr int DeepestJson = 64;

QJsonObject objectOf(const std::vector<JsonNode> &members)
{
    // A QJsonObject moves every later key to make room for a new one.
    QMap<QStringView, const JsonNode *> inOrder;
    for (const JsonNode &member : members)
        inOrder.insert(member.key, &member);
    QJsonObject object;
    for (const JsonNode *member : std::as_const(inOrder))
        object.insert(member->key, member->value);
    return object;
}

QJsonArray arrayOf(const std::vector<JsonNode> &items)
{
    QJsonArray array;
    for (const JsonNode &item : items)
        array += item.value;
    return array;
}

class Json5Parser
{
public:
    explicit Json5Parser(QStringView text)
        : m_text(text)
    {
    }

    JsonParse parse()
    {
        JsonNode root;
        if (!readValue(root, 0) || peek() != QChar())
            return {{}, std::min(m_at, m_text.size())};
        return {std::move(root), std::nullopt};
    }

private:
    QChar peek()
    {
        m_at = skipJsonBlanks(m_text, m_at);
        return m_at < m_text.size() ? m_text[m_at] : QChar();
    }

    bool take(QChar wanted)
    {
        const bool isThere = peek() == wanted;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    QString takeWord()
    {
        const qsizetype start = m_at;
        while (m_at < m_text.size()
               && (m_text[m_at].isLetterOrNumber() || QStringView(u"_$+-.").contains(m_text[m_at])))
            ++m_at;
        return Range{start, m_at}.in(m_text).toString();
    }

    bool readValue(JsonNode &node, int depth)
    {
        const QChar first = peek();
        node.range.start = m_at;
        bool isRead = false;
        if (first == u'{' || first == u'[') {
            isRead = depth < DeepestJson && readCollection(node, first == u'{', depth);
        } else if (first == u'"' || first == u'\'') {
            QString text;
            isRead = readString(text);
            node.value = text;
        } else {
            isRead = readLiteral(node.value);
        }
        node.range.end = m_at;
        return isRead;
    }

    bool readCollection(JsonNode &node, bool isObject, int depth)
    {
        const QChar closing = isObject ? u'}' : u']';
        ++m_at;
        while (!take(closing)) {
            JsonNode &child = node.children.emplace_back();
            child.start = m_at;
            if ((isObject && !(readKey(child.key) && take(u':'))) || !readValue(child, depth + 1))
                return false;
            if (!take(u',') && peek() != closing)
                return false;
        }
        node.value = isObject ? QJsonValue(objectOf(node.children)) : QJsonValue(arrayOf(node.children));
        return true;
    }

    bool readKey(QString &key)
    {
        static const QRegularExpression identifier(uR"(^[\p{L}_$][\p{L}\p{N}_$]*\z)"_s);
        if (peek() == u'"' || peek() == u'\'')
            return readString(key);
        key = takeWord();
        return key.contains(identifier);
    }

    bool readString(QString &text)
    {
        const QChar quote = m_text[m_at++];
        while (m_at < m_text.size() && m_text[m_at] != u'\n') {
            const QChar c = m_text[m_at++];
            if (c == quote)
                return true;
            if (c != u'\\')
                text += c;
            else if (m_at == m_text.size() || !readEscape(text))
                return false;
        }
        return false;
    }

    bool readEscape(QString &text)
    {
        const QChar c = m_text[m_at++];
        if (c == u'u' || c == u'x') {
            const qsizetype digits = c == u'u' ? 4 : 2;
            bool isHex = false;
            text += QChar(m_text.mid(m_at, digits).toUShort(&isHex, 16));
            m_at += digits;
            return isHex;
        }
        if (const qsizetype index = QStringView(u"bfnrtv0").indexOf(c); index >= 0)
            text += QStringView(u"\b\f\n\r\t\v\0", 7)[index];
        else if (c != u'\n')
            text += c;
        return true;
    }

    bool readLiteral(QJsonValue &value)
    {
        static const QRegularExpression number(
            uR"(^[-+]?(?:(0[xX][\da-fA-F]+)|((0|[1-9]\d*)\.?\d*|\.\d+)([eE][-+]?\d+)?|Infinity|NaN)\z)"_s);
        const QString word = takeWord();
        const QRegularExpressionMatch match = number.match(word);
        if (match.hasMatch())
            value = match.hasCaptured(1) ? double(word.toLongLong(nullptr, 16)) : word.toDouble();
        else if (word == u"true" || word == u"false")
            value = word == u"true";
        return match.hasMatch() || value.isBool() || word == u"null";
    }

    QStringView m_text;
    qsizetype m_at = 0;
};

} // namespace

JsonParse parseJson5(QStringView text)
{
    return Json5Parser(text).parse();
}

qsizetype skipJsonBlanks(QStringView text, qsizetype from)
{
    while (from < text.size()) {
        const QStringView rest = text.sliced(from);
        if (rest.front().isSpace())
            ++from;
        else if (rest.startsWith(u"//"))
            from = nextLineStart(text, from);
        else if (rest.startsWith(u"/*") && rest.indexOf(u"*/", 2) > 0)
            from += rest.indexOf(u"*/", 2) + 2;
        else
            break;
    }
    return from;
}

QString compactJson(const QJsonValue &value)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
}

} // namespace skillwright
