#include "ui/editor/FormatBar.h"

#include "core/base/Strings.h"
#include "core/skill/Outline.h"
#include "ui/common/FlowLayout.h"
#include "ui/common/Widgets.h"
#include "ui/editor/FindBar.h"
#include "ui/editor/TextEditor.h"

#include <QMenu>

namespace skillwright {

FormatBar::FormatBar(TextEditor &editor, FindBar &findBar)
    : m_editor(editor)
{
    createFormats();
    const auto keys = &QKeySequence::keyBindings;
    m_edits = {
        editorAction("pastePlain", Tr::tr("Paste as plain text"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V},
                     [&editor] { editor.pastePlain(); }),
        editorAction("find", Tr::tr("Find and replace"), keys(QKeySequence::Find), [&findBar] { findBar.open(); }),
        editorAction("findNext", Tr::tr("Find the next"), keys(QKeySequence::FindNext),
                     [&findBar] { findBar.step(1); })};
    m_zooms = {
        editorAction("zoomIn", Tr::tr("Larger text"),
                     keys(QKeySequence::ZoomIn) << QKeySequence(Qt::CTRL | Qt::Key_Equal),
                     [&editor] { editor.setZoom(editor.zoom() + 1); }),
        editorAction("zoomOut", Tr::tr("Smaller text"), keys(QKeySequence::ZoomOut),
                     [&editor] { editor.setZoom(editor.zoom() - 1); }),
        editorAction("zoomReset", Tr::tr("Usual text size"), {Qt::CTRL | Qt::Key_0}, [&editor] { editor.setZoom(0); })};
    for (QAction *action : m_edits.mid(1) + m_zooms)
        action->setShortcutContext(Qt::WindowShortcut);

    auto *const layout = new FlowLayout(this);
    layout->setSpacing(2);
    for (QAction *action : m_formats[0] + m_formats[1] + m_formats[2]) {
        if (action->objectName() == u"subheading")
            continue;
        QPushButton *const button = iconButton(action->objectName(), action->text());
        setLook(button, "tool");
        // Each has a shortcut and a menu item, and Tab should get from the form to the text.
        button->setFocusPolicy(Qt::NoFocus);
        button->setToolTip(action->text() + u"  " + action->shortcut().toString(QKeySequence::NativeText));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        layout->addWidget(button);
    }
    const auto addMenu = [&](const QString &text, const char *name) {
        QPushButton *const button = named(pushButton(text, "tool"), name);
        button->setMenu(new QMenu(button));
        layout->addWidget(button);
        return button->menu();
    };
    addMenu(Tr::tr("Add section"), "addSection")->addActions(m_formats.last());
    QMenu *const outline = addMenu(Tr::tr("Outline"), "outline");
    connect(outline, &QMenu::aboutToShow, this, [this, outline] { fillOutline(outline); });
}

void FormatBar::setAvailable(bool canFormat, bool hasText)
{
    setVisible(canFormat);
    for (const QList<QAction *> &group : std::as_const(m_formats)) {
        for (QAction *action : group)
            action->setEnabled(canFormat);
    }
    for (QAction *action : m_edits + m_zooms)
        action->setEnabled(hasText);
}

QAction *FormatBar::editorAction(const char *name, const QString &text, const QList<QKeySequence> &keys,
                                 const std::function<void()> &run)
{
    auto *const action = new QAction(text, this);
    action->setObjectName(QLatin1StringView(name));
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, run);
    m_editor.addAction(action);
    return action;
}

QAction *FormatBar::formatAction(const char *name, const QString &text, const QKeySequence &keys, const Format &format)
{
    return editorAction(name, text, {keys}, [this, format] { m_editor.format(format); });
}

void FormatBar::createFormats()
{
    const auto lines = [](LineStyle style) {
        return [style](const QString &text, Range selection) { return toggledLines(text, selection, style); };
    };
    const auto marker = [](const QString &stars) {
        return [stars](const QString &text, Range selection) { return toggledMarker(text, selection, stars); };
    };
    const auto table = [](const QString &text, Range selection) {
        return withBlock(text, selection.end,
                         u"| %1 | %2 |\n|---|---|\n|  |  |"_s.arg(Tr::tr("Situation"), Tr::tr("What to do")),
                         Tr::tr("Situation"));
    };
    m_formats = {
        {formatAction("heading", Tr::tr("Heading"), Qt::CTRL | Qt::Key_1, lines(LineStyle::Heading)),
         formatAction("subheading", Tr::tr("Smaller heading"), Qt::CTRL | Qt::Key_2, lines(LineStyle::Subheading)),
         formatAction("bold", Tr::tr("Bold"), QKeySequence::Bold, marker(u"**"_s)),
         formatAction("italic", Tr::tr("Italic"), QKeySequence::Italic, marker(u"*"_s))},
        {formatAction("bullets", Tr::tr("List"), Qt::CTRL | Qt::Key_8, lines(LineStyle::Bullet)),
         formatAction("steps", Tr::tr("Numbered steps"), Qt::CTRL | Qt::Key_7, lines(LineStyle::Step))},
        {formatAction("link", Tr::tr("Link"), Qt::CTRL | Qt::Key_L, asLink),
         formatAction("code", Tr::tr("Code"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, asCode),
         formatAction("table", Tr::tr("Table"), Qt::CTRL | Qt::SHIFT | Qt::Key_T, table)},
        createSections()};
}

QList<QAction *> FormatBar::createSections()
{
    // The headings go in as they are, since some agents look for them by their English names.
    const QList<std::pair<const char *, QString>> sections{
        {QT_TRANSLATE_NOOP("skillwright::Tr", "When to Use"), u"- "_s},
        {QT_TRANSLATE_NOOP("skillwright::Tr", "Procedure"), u"1. "_s},
        {QT_TRANSLATE_NOOP("skillwright::Tr", "Pitfalls"), u"- "_s},
        {QT_TRANSLATE_NOOP("skillwright::Tr", "Verification"), u"- "_s},
        {QT_TRANSLATE_NOOP("skillwright::Tr", "Examples"), {}}};
    QList<QAction *> actions;
    for (const auto &[title, start] : sections) {
        actions += formatAction("section", Tr::tr(title), {},
                                [block = u"## " + QString::fromLatin1(title) + u"\n\n" + start](
                                    const QString &text, Range) { return withBlock(text, text.size(), block); });
    }
    return actions;
}

void FormatBar::fillOutline(QMenu *menu)
{
    constexpr qsizetype maxHeadings = 60;
    menu->clear();
    const QString text = rawTextOf(*m_editor.document());
    for (const Outline::Heading &heading : outlineOf(text, m_editor.bodyStart()).headings.mid(0, maxHeadings)) {
        menu->addAction(QString(3 * qsizetype(heading.level - 1), u' ')
                            + withoutMnemonic(heading.title.left(60).simplified()),
                        this, [this, at = heading.position] { m_editor.reveal({at, at}); });
    }
    if (menu->isEmpty())
        menu->addAction(Tr::tr("Headings will be listed here"))->setEnabled(false);
}

} // namespace skillwright
