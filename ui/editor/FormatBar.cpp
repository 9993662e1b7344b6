#include "ui/editor/FormatBar.h"

#include "core/base/Strings.h"
#include "ui/common/FlowLayout.h"
#include "ui/common/Widgets.h"
#include "ui/editor/EditorStack.h"
#include "ui/editor/FindBar.h"
#include "ui/editor/FormatActions.h"
#include "ui/editor/LinkBar.h"
#include "ui/editor/VisualEditor.h"

#include <QMenu>

namespace skillwright {
namespace {

/// Each has a shortcut or a menu item, and Tab should get from the form to the text.
QPushButton *toolButton(const QString &text, const char *name)
{
    QPushButton *const button = named(pushButton(text, "tool"), name);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QPushButton *toolButtonFor(QAction *action, const QString &text)
{
    QPushButton *const button = toolButton(text, qPrintable(action->objectName()));
    button->setAccessibleName(action->text());
    button->setCheckable(action->isCheckable());
    button->setToolTip(action->text() + u"  " + action->shortcut().toString(QKeySequence::NativeText));
    const auto follow = [=] {
        button->setEnabled(action->isEnabled());
        button->setChecked(action->isChecked());
    };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, [=] {
        action->trigger();
        follow();
    });
    follow();
    return button;
}

QPushButton *menuButton(const QString &text, const char *name)
{
    QPushButton *const button = toolButton(text + u" ▾", name);
    button->setMenu(new QMenu(button));
    return button;
}

} // namespace

FormatBar::FormatBar(EditorStack &editors, FindBar &findBar)
    : m_editors(editors)
    , m_formats(new FormatActions(editors.visualEditor()))
    , m_attach(toolButton(Tr::tr("Attach"), "attach"))
{
    createEditActions(findBar);
    auto *const tableMenu = new QMenu(Tr::tr("Rows and columns"), this);
    addTableActions(tableMenu);
    auto *const sectionMenu = new QMenu(Tr::tr("Add section"), this);
    sectionMenu->addActions(m_formats->sections);
    m_menu = {m_formats->forms, m_formats->styles, m_formats->lists,
              m_formats->inserts + QList<QAction *>{tableMenu->menuAction(), sectionMenu->menuAction()}};

    auto *const linkBar = new LinkBar(editors.visualEditor());
    QPushButton *const outline = named(pushButton(Tr::tr("Outline"), "tool"), "outline");
    outline->setMenu(new QMenu(outline));
    QBoxLayout *const line = row({Growing{panel(createButtons())}, outline});
    line->setAlignment(outline, Qt::AlignTop);
    setLayout(column({line, linkBar, rule()}, 4));

    connect(outline->menu(), &QMenu::aboutToShow, this, [this, outline] { fillOutline(outline->menu()); });
    connect(m_attach, &QPushButton::clicked, this, &FormatBar::attachRequested);
    connect(m_formats, &FormatActions::linkRequested, linkBar, &LinkBar::open);
    connect(&editors.visualEditor(), &VisualEditor::menuRequested, this, &FormatBar::extendMenu);
}

QLayout *FormatBar::createButtons()
{
    QPushButton *const form = menuButton(m_formats->forms[0]->text(), "textForm");
    form->menu()->addActions(m_formats->forms);
    // As wide as its longest title, so that the other buttons stand still.
    for (const QAction *action : std::as_const(m_formats->forms))
        form->setMinimumWidth(
            std::max(form->minimumWidth(), form->fontMetrics().horizontalAdvance(action->text() + u" ▾") + 12));
    QPushButton *const bold = toolButtonFor(m_formats->named("bold"_L1), Tr::tr("B", "bold"));
    bold->setFont(scaledFont(1.0, QFont::Bold));
    QPushButton *const italic = toolButtonFor(m_formats->named("italic"_L1), Tr::tr("I", "italic"));
    QFont slanted = scaledFont(1.0);
    slanted.setItalic(true);
    italic->setFont(slanted);
    QPushButton *const newTable = toolButtonFor(m_formats->named("table"_L1), Tr::tr("Table"));
    QPushButton *const table = menuButton(Tr::tr("Table"), "tableMenu");
    addTableActions(table->menu());
    // One stands in for the other.
    for (QPushButton *button : {newTable, table})
        button->setFixedWidth(table->fontMetrics().horizontalAdvance(table->text()) + 16);
    QPushButton *const more = menuButton(Tr::tr("More"), "moreFormats");
    more->menu()->addActions(m_formats->styles.mid(2) + m_formats->lists.mid(2) + m_formats->inserts.mid(2));
    more->menu()->addSection(Tr::tr("Add section"));
    more->menu()->addActions(m_formats->sections);

    auto *const buttons = new FlowLayout;
    buttons->setSpacing(4);
    for (QPushButton *button :
         {form, bold, italic, toolButtonFor(m_formats->named("bullets"_L1), u"• " + Tr::tr("List")),
          toolButtonFor(m_formats->named("steps"_L1), u"1. " + Tr::tr("Steps")),
          toolButtonFor(m_formats->named("link"_L1), Tr::tr("Link")), newTable, table, m_attach, more})
        buttons->addWidget(button);
    connect(m_formats, &FormatActions::updated, this, [=, this] {
        const auto ticked = std::ranges::find_if(std::as_const(m_formats->forms), &QAction::isChecked);
        form->setText((ticked == m_formats->forms.cend() ? m_formats->forms.at(0) : *ticked)->text() + u" ▾");
        const bool isInTable = m_formats->table.at(0).at(0)->isEnabled();
        newTable->setHidden(isInTable);
        table->setHidden(!isInTable);
    });
    return buttons;
}

void FormatBar::createEditActions(FindBar &findBar)
{
    const auto keys = &QKeySequence::keyBindings;
    m_edits = {
        editorAction("pastePlain", Tr::tr("Paste as plain text"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V},
                     [this] { m_editors.editor().pastePlain(); }),
        editorAction("find", Tr::tr("Find and replace"), keys(QKeySequence::Find), [&findBar] { findBar.open(); }),
        editorAction("findNext", Tr::tr("Find next"), keys(QKeySequence::FindNext), [&findBar] { findBar.step(1); })};
    m_edits[0]->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_zooms = {
        editorAction("zoomIn", Tr::tr("Larger text"),
                     keys(QKeySequence::ZoomIn) << QKeySequence(Qt::CTRL | Qt::Key_Equal),
                     [this] { m_editors.setZoom(m_editors.zoom() + 1); }),
        editorAction("zoomOut", Tr::tr("Smaller text"), keys(QKeySequence::ZoomOut),
                     [this] { m_editors.setZoom(m_editors.zoom() - 1); }),
        editorAction("zoomReset", Tr::tr("Usual text size"), {Qt::CTRL | Qt::Key_0}, [this] { m_editors.setZoom(0); })};
}

void FormatBar::setAvailable(bool hasText, bool canAttach)
{
    const bool isWriting = hasText && m_editors.isWriting();
    setVisible(isWriting);
    m_formats->setAvailable(isWriting);
    m_attach->setVisible(canAttach);
    for (QAction *action : m_edits + m_zooms)
        action->setEnabled(hasText);
}

QAction *FormatBar::editorAction(const char *name, const QString &text, const QList<QKeySequence> &keys,
                                 const std::function<void()> &run)
{
    auto *const action = new QAction(text, this);
    action->setObjectName(QLatin1StringView(name));
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, run);
    m_editors.addAction(action);
    return action;
}

void FormatBar::addTableActions(QMenu *menu) const
{
    for (const QList<QAction *> &group : std::as_const(m_formats->table)) {
        menu->addSeparator();
        menu->addActions(group);
    }
}

void FormatBar::extendMenu(QMenu *menu)
{
    VisualEditor &editor = m_editors.visualEditor();
    const markdown::Block &block = editor.state().block();
    if (!editor.isEditable())
        return;
    if (editor.state().body.content(editor.state().from()).spanAt(editor.state().from().offset, markdown::Style::Link))
        menu->addAction(Tr::tr("Change the link"), m_formats->named("link"_L1), &QAction::trigger);
    if (block.kind == markdown::Block::Kind::Table)
        addTableActions(menu);
    if (block.kind != markdown::Block::Kind::Code)
        return;
    QMenu *const languages = menu->addMenu(Tr::tr("Language of the code"));
    for (const QString &language :
         u",bash,css,html,javascript,json,markdown,powershell,python,sql,xml,yaml"_s.split(u',')) {
        QAction *const choice =
            languages->addAction(language.isEmpty() ? Tr::tr("Plain text") : language, &editor,
                                 [&editor, language] { editor.apply(withCodeLanguage(editor.state(), language)); });
        choice->setCheckable(true);
        choice->setChecked(language == block.info());
    }
}

void FormatBar::fillOutline(QMenu *menu)
{
    constexpr qsizetype maxHeadings = 200;
    menu->clear();
    VisualEditor &editor = m_editors.visualEditor();
    const QList<markdown::Block> &blocks = editor.state().body.blocks();
    for (qsizetype index = 0, listed = 0; index < blocks.size() && listed < maxHeadings; ++index) {
        if (blocks[index].level == 0)
            continue;
        ++listed;
        menu->addAction(QString(3 * qsizetype(blocks[index].level - 1), u' ')
                            + withoutMnemonic(blocks[index].text().left(60).simplified()),
                        &editor, [&editor, position = blocks[index].lines.start] {
                            editor.select({position, position});
                            editor.scrollTo(position);
                            editor.setFocus();
                        });
    }
    if (menu->isEmpty())
        menu->addAction(Tr::tr("Headings will be listed here"))->setEnabled(false);
}

} // namespace skillwright
