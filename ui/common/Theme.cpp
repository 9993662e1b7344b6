#include "ui/common/Theme.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QStyle>
#include <QStyleHints>
#include <QSvgRenderer>

namespace skillwright {
namespace {

const Colours &lightColours()
{
    static const Colours light{.text = 0x1f2430,
                               .quiet = 0x5f697d,
                               .line = 0xe2e5ea,
                               .border = 0xd0d5dd,
                               .side = 0xf7f8fa,
                               .surface = 0xffffff,
                               .selection = 0xc9d4fb,
                               .accent = 0x3b5bdb,
                               .accentHover = 0x324fc4,
                               .onAccent = 0xffffff,
                               .good = 0x18794e,
                               .warning = 0x9a5b00,
                               .error = 0xc62a2f,
                               .neutralSoft = 0xeceef2,
                               .accentSoft = 0xe4e9fd,
                               .goodSoft = 0xdff3e7,
                               .warningSoft = 0xfdf1d8,
                               .errorSoft = 0xfde9e9,
                               .sources = {0x8b6fe0, 0xe56fb0, 0x2f9ec4, 0xe08a2e}};
    return light;
}

const Colours &darkColours()
{
    static const Colours dark{.text = 0xe6e8ee,
                              .quiet = 0xa0a8b9,
                              .line = 0x2e333f,
                              .border = 0x424959,
                              .side = 0x16191f,
                              .surface = 0x1d2029,
                              .selection = 0x35447f,
                              .accent = 0x91a7ff,
                              .accentHover = 0xa9baff,
                              .onAccent = 0x10131a,
                              .good = 0x5fd39a,
                              .warning = 0xf0b454,
                              .error = 0xff8f92,
                              .neutralSoft = 0x2a2f3b,
                              .accentSoft = 0x272f52,
                              .goodSoft = 0x173628,
                              .warningSoft = 0x3a2d14,
                              .errorSoft = 0x41211f,
                              .sources = {0xa892f0, 0xf08cc4, 0x5cc0e0, 0xf0a858}};
    return dark;
}

QPalette paletteFrom(const Colours &c)
{
    QPalette palette(c.text, c.surface, c.surface, c.border, c.line, c.text, c.onAccent, c.surface, c.surface);
    palette.setColor(QPalette::AlternateBase, c.side);
    palette.setColor(QPalette::PlaceholderText, c.quiet);
    palette.setColor(QPalette::Highlight, c.selection);
    palette.setColor(QPalette::HighlightedText, c.text);
    palette.setColor(QPalette::Link, c.accent);
    palette.setColor(QPalette::ToolTipBase, c.surface);
    palette.setColor(QPalette::ToolTipText, c.text);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, c.quiet);
    return palette;
}

QString styleSheetFrom(const Colours &c)
{
    // A name comes before any other that it starts with.
    const QList<std::pair<QLatin1StringView, QColor>> names{{"@text"_L1, c.text},
                                                            {"@quiet"_L1, c.quiet},
                                                            {"@line"_L1, c.line},
                                                            {"@border"_L1, c.border},
                                                            {"@side"_L1, c.side},
                                                            {"@surface"_L1, c.surface},
                                                            {"@selection"_L1, c.selection},
                                                            {"@onAccent"_L1, c.onAccent},
                                                            {"@accentHover"_L1, c.accentHover},
                                                            {"@accentSoft"_L1, c.accentSoft},
                                                            {"@accent"_L1, c.accent},
                                                            {"@neutralSoft"_L1, c.neutralSoft},
                                                            {"@goodSoft"_L1, c.goodSoft},
                                                            {"@good"_L1, c.good},
                                                            {"@warningSoft"_L1, c.warningSoft},
                                                            {"@warning"_L1, c.warning},
                                                            {"@errorSoft"_L1, c.errorSoft}};
    QString sheet = QString::fromUtf8(*readFile(u":/theme.qss"_s));
    for (const auto &[name, colour] : names)
        sheet.replace(name, colour.name());
    return sheet;
}

class ThemedIconEngine final : public QIconEngine
{
public:
    ThemedIconEngine(QString name, Tone tone)
        : m_name(std::move(name))
        , m_tone(tone)
    {
    }

    QIconEngine *clone() const override { return new ThemedIconEngine(m_name, m_tone); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode, QIcon::State) override
    {
        const QString colour = colours().strong(m_tone).name();
        const QString key = m_name + colour + QString::number(size.width());
        QPixmap pixmap;
        if (!QPixmapCache::find(key, &pixmap)) {
            pixmap = QPixmap(size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            QSvgRenderer(readFile(u":/icons/" + m_name + u".svg")->replace("currentColor", colour.toLatin1()))
                .render(&painter);
            painter.end();
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

private:
    QString m_name;
    Tone m_tone;
};

} // namespace

Tone toneOf(Status status)
{
    switch (status) {
    case Status::Ready: return Tone::Good;
    case Status::NeedsAttention:
    case Status::NeedsSetup: return Tone::Warning;
    case Status::Broken: return Tone::Error;
    case Status::Replaced:
    case Status::Off: break;
    }
    return Tone::Neutral;
}

Tone toneOf(Level level)
{
    if (level == Level::Tip)
        return Tone::Neutral;
    return level == Level::Error ? Tone::Error : Tone::Warning;
}

QColor Colours::strong(Tone tone) const
{
    return std::array{quiet, accent, good, warning, error}.at(std::size_t(tone));
}

QColor Colours::soft(Tone tone) const
{
    return std::array{neutralSoft, accentSoft, goodSoft, warningSoft, errorSoft}.at(std::size_t(tone));
}

const Colours &colours()
{
    return isDark(QGuiApplication::palette()) ? darkColours() : lightColours();
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

bool isDarkLook(const QString &look)
{
    // Once the application has its own palette, Qt 6.4 no longer tells the system's.
    static const bool wasDarkAtStart = isDark(QGuiApplication::palette());
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
    const bool systemIsDark = scheme == Qt::ColorScheme::Unknown ? wasDarkAtStart : scheme == Qt::ColorScheme::Dark;
#else
    const bool systemIsDark = wasDarkAtStart;
#endif
    return look == u"dark" || (look != u"light" && systemIsDark);
}

void applyTheme(bool dark)
{
    if (QApplication::style()->name() != u"fusion")
        QApplication::setStyle(u"Fusion"_s);
    QApplication::setPalette(paletteFrom(dark ? darkColours() : lightColours()));
}

QString themedStyleSheet()
{
    return styleSheetFrom(colours());
}

QIcon themedIcon(const QString &name, Tone tone)
{
    return QIcon(new ThemedIconEngine(name, tone));
}

QIcon iconOf(Tone tone)
{
    switch (tone) {
    case Tone::Good: return themedIcon(u"tick"_s, tone);
    case Tone::Warning: return themedIcon(u"warning"_s, tone);
    case Tone::Error: return themedIcon(u"cross"_s, tone);
    case Tone::Neutral:
    case Tone::Accent: break;
    }
    return themedIcon(u"info"_s, tone);
}

QFont scaledFont(qreal factor, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QFont fixedFont(qreal factor)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF() * factor);
    return font;
}

} // namespace skillwright
