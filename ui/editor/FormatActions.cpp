#include "ui/editor/FormatActions.h"

#include "core/base/Strings.h"
#include "core/markdown/Tables.h"
#include "ui/editor/VisualEditor.h"

#include <QAction>

namespace skillwright {
namespace {

bool isAtProse(const markdown::State &state)
{
    return state.block().isProse() || state.anchor.block != state.caret.block;
}

bool takesStyles(const markdown::State &state)
{
    return isAtProse(state) || markdown::isInTable(state);
}

bool isAtCode(const markdown::State &state)
{
    return state.block().kind == markdown::Block::Kind::Code;
}

bool takesForms(const markdown::State &state)
{
    return isAtProse(state) || isAtCode(state);
}

bool isQuoted(const markdown::State &state)
{
    return !std::ranges::all_of(state.block().containers, &markdown::Container::isItem);
}

/// With the first heading selected, to be typed over.
markdown::Edited withNewTable(const markdown::State &state)
{
    markdown::Edited added =
        withBlocksAdded(state, u"| %1 | %2 |\n|---|---|\n|  |  |"_s.arg(Tr::tr("Situation"), Tr::tr("What to do")));
    if (added)
        added->caret.offset = added->block().text().size();
    return added;
}

markdown::Edited withSection(const markdown::State &state, const QString &section)
{
    const markdown::Edited end = withParagraphAtEnd(state);
    const markdown::Edited added = end ? withBlocksAdded(*end, section) : std::nullopt;
    if (!added)
        return std::nullopt;
    return section.contains(u'\n') ? markdown::State{added->body, {added->caret.block + 1}}
                                   : withParagraphAfter(*added);
}

} // namespace

FormatActions::FormatActions(VisualEditor &editor)
    : QObject(&editor)
    , m_editor(editor)
{
    createForms();
    createStyles();
    createInserts();
    createTableActions();
    connect(&editor, &VisualEditor::stateChanged, this, &FormatActions::update);
    update();
}

QAction *FormatActions::named(QLatin1StringView name) const
{
    return findChild<QAction *>(name);
}

void FormatActions::setAvailable(bool isAvailable)
{
    m_isAvailable = isAvailable;
    update();
}

void FormatActions::update()
{
    const markdown::State &state = m_editor.state();
    for (const auto &[action, applies, isOn] : std::as_const(m_rules)) {
        action->setEnabled(m_isAvailable && m_editor.isEditable() && (!applies || applies(state)));
        if (isOn)
            action->setChecked(isOn(state));
    }
    emit updated();
}

QAction *FormatActions::add(const char *name, const QString &text, const QKeySequence &keys, const Edit &edit,
                            const Test &applies, const Test &isOn)
{
    auto *const action = new QAction(text, this);
    action->setObjectName(QLatin1StringView(name));
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setCheckable(bool(isOn));
    m_editor.addAction(action);
    m_rules += Rules{action, applies, isOn};
    if (edit) {
        connect(action, &QAction::triggered, this, [this, edit] {
            m_editor.apply(edit(m_editor.state()));
            update();
        });
    }
    return action;
}

void FormatActions::createForms()
{
    const auto heading = [this](const char *name, const QString &text, const QKeySequence &keys, int level) {
        // The last of them stands for all smaller ones too.
        const auto isOn = [level](const markdown::State &state) {
            return state.block().isProse() && std::min(state.block().level, 3) == level;
        };
        return add(
            name, text, keys,
            [level](const markdown::State &state) {
                return withHeading(state, state.block().level == level ? 0 : level);
            },
            takesForms, isOn);
    };
    forms = {heading("normalText", Tr::tr("Normal text"), {}, 0),
             heading("title", Tr::tr("Title"), {}, 1),
             heading("heading", Tr::tr("Heading"), Qt::CTRL | Qt::Key_1, 2),
             heading("subheading", Tr::tr("Smaller heading"), Qt::CTRL | Qt::Key_2, 3),
             add("codeBlock", Tr::tr("Block of code"), {}, markdown::withCodeToggled, takesForms, isAtCode),
             add("quote", Tr::tr("Quote"), {}, markdown::withQuoteToggled, {}, isQuoted)};

    const auto list = [this](const char *name, const QString &text, const QKeySequence &keys, markdown::ListKind kind) {
        return add(
            name, text, keys, [kind](const markdown::State &state) { return withListToggled(state, kind); }, isAtProse,
            [kind](const markdown::State &state) { return listKindOf(state.block()) == kind; });
    };
    const auto indent = [this](const char *name, const QString &text, int direction) {
        return add(
            name, text, {}, [direction](const markdown::State &state) { return indented(state, direction); },
            [](const markdown::State &state) { return state.block().itemDepth() >= 0; });
    };
    lists = {list("bullets", Tr::tr("List"), Qt::CTRL | Qt::Key_8, markdown::ListKind::Bullets),
             list("steps", Tr::tr("Numbered steps"), Qt::CTRL | Qt::Key_7, markdown::ListKind::Steps),
             list("tasks", Tr::tr("Checklist"), Qt::CTRL | Qt::Key_9, markdown::ListKind::Tasks),
             indent("indent", Tr::tr("Indent"), 1), indent("outdent", Tr::tr("Outdent"), -1)};
}

void FormatActions::createStyles()
{
    const auto style = [this](const char *name, const QString &text, const QKeySequence &keys, markdown::Style own) {
        const auto edit = [own](const markdown::State &state) {
            const bool isBlock = own == markdown::Style::Code && state.anchor.block != state.caret.block;
            return isBlock ? withCodeToggled(state) : withStyleToggled(state, own);
        };
        return add(name, text, keys, edit, takesStyles,
                   [own](const markdown::State &state) { return state.styles().testFlag(own); });
    };
    styles = {style("bold", Tr::tr("Bold"), QKeySequence::Bold, markdown::Style::Strong),
              style("italic", Tr::tr("Italic"), QKeySequence::Italic, markdown::Style::Emphasis),
              style("strike", Tr::tr("Struck through"), {}, markdown::Style::Strike),
              style("code", Tr::tr("Code"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, markdown::Style::Code)};
}

void FormatActions::createInserts()
{
    const auto rule = [](const markdown::State &state) {
        // At the top of a file, dashes would open a header.
        const markdown::Edited added = withBlocksAdded(state, state.caret.block == 0 ? u"***"_s : u"---"_s);
        return added ? withParagraphAfter(*added) : std::nullopt;
    };
    inserts = {
        add("link", Tr::tr("Link"), Qt::CTRL | Qt::Key_L, {}, takesStyles),
        add("table", Tr::tr("Table"), Qt::CTRL | Qt::SHIFT | Qt::Key_T, withNewTable, std::not_fn(markdown::isInTable)),
        add("rule", Tr::tr("Dividing line"), {}, rule)};
    connect(inserts[0], &QAction::triggered, this, &FormatActions::linkRequested);

    // The headings go in as they are, since some agents look for them by their English names.
    const QList<std::pair<const char *, QString>> known{
        {QT_TRANSLATE_NOOP("skillwright::Tr", "When to Use"), u"\n\n- "_s},
        {QT_TRANSLATE_NOOP("skillwright::Tr", "Procedure"), u"\n\n1. "_s},
        {QT_TRANSLATE_NOOP("skillwright::Tr", "Pitfalls"), u"\n\n- "_s},
        {QT_TRANSLATE_NOOP("skillwright::Tr", "Verification"), u"\n\n- "_s},
        {QT_TRANSLATE_NOOP("skillwright::Tr", "Examples"), {}}};
    for (const auto &[title, start] : known) {
        sections += add("section", Tr::tr(title), {},
                        [section = u"## " + QString::fromLatin1(title) + start](const markdown::State &state) {
                            return withSection(state, section);
                        });
    }
}

void FormatActions::createTableActions()
{
    using Step = markdown::Edited (*)(const markdown::State &, int);
    const auto step = [this](const char *name, const QString &text, Step edit, int direction,
                             const Test &applies = markdown::isInTable) {
        return add(name, text, {}, [=](const markdown::State &state) { return edit(state, direction); }, applies);
    };
    const auto hasRoom = [](int rows, int columns) {
        return [=](const markdown::State &state) {
            const qsizetype row = state.caret.row + rows;
            const qsizetype column = state.caret.column + columns;
            return markdown::isInTable(state) && row >= 0 && row < state.block().rows.size() && column >= 0
                   && std::max(column, state.caret.column) < state.block().columnCount();
        };
    };
    const auto align = [&](const char *name, const QString &text, Qt::Alignment alignment) {
        return add(
            name, text, {}, [=](const markdown::State &state) { return withColumnAligned(state, alignment); },
            hasRoom(0, 0),
            [=](const markdown::State &state) {
                return markdown::isInTable(state) && alignmentOf(state.block(), state.caret.column) == alignment;
            });
    };
    table = {{step("rowAbove", Tr::tr("Add a row above"), markdown::withRowAdded, -1),
              step("rowBelow", Tr::tr("Add a row below"), markdown::withRowAdded, 1),
              step("columnLeft", Tr::tr("Add a column on the left"), markdown::withColumnAdded, -1),
              step("columnRight", Tr::tr("Add a column on the right"), markdown::withColumnAdded, 1)},
             {step("rowUp", Tr::tr("Move the row up"), markdown::withRowMoved, -1, hasRoom(-1, 0)),
              step("rowDown", Tr::tr("Move the row down"), markdown::withRowMoved, 1, hasRoom(1, 0)),
              step("columnBack", Tr::tr("Move the column left"), markdown::withColumnMoved, -1, hasRoom(0, -1)),
              step("columnOn", Tr::tr("Move the column right"), markdown::withColumnMoved, 1, hasRoom(0, 1))},
             {align("alignLeft", Tr::tr("Align left"), Qt::AlignLeft),
              align("alignCentre", Tr::tr("Centre"), Qt::AlignHCenter),
              align("alignRight", Tr::tr("Align right"), Qt::AlignRight)},
             {add("removeRow", Tr::tr("Remove the row"), {}, markdown::withRowsRemoved, markdown::isInTable),
              add("removeColumn", Tr::tr("Remove the column"), {}, markdown::withColumnsRemoved, markdown::isInTable),
              add("removeTable", Tr::tr("Remove the table"), {}, markdown::withTableRemoved, markdown::isInTable)}};
}

} // namespace skillwright
