#include "ui/form/SkillForm.h"

#include "core/base/Strings.h"
#include "ui/common/Widgets.h"
#include "ui/form/FieldEditors.h"
#include "ui/form/NeedsEditor.h"
#include "ui/session/Session.h"
#include "ui/trials/ImprovePage.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace skillwright {
namespace {

QString toolTipOf(const FieldKeys &keys)
{
    return helpOf(keys.field) + u'\n' + Tr::tr("In the file: %1").arg(keys.paths.first().join(u'.'));
}

} // namespace

SkillForm::SkillForm(Session &session)
    : m_session(session)
    , m_grid(new QGridLayout(this))
{
    setLook(this, "form");
    m_grid->setContentsMargins(12, 6, 12, 8);
    m_grid->setHorizontalSpacing(16);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnMinimumWidth(0, 14 * fontMetrics().averageCharWidth());

    const auto redisplay = [this] {
        m_refusal.reset();
        m_displayed.reset();
        display();
    };
    connect(&session, &Session::setupChanged, this, &SkillForm::build);
    connect(&session, &Session::previewChanged, this, &SkillForm::display);
    connect(&session.documents(), &Documents::aboutToLeaveCurrent, this, &SkillForm::confirmTyping);
    connect(&session.documents(), &Documents::currentChanged, this, redisplay);
    connect(&session.documents(), &Documents::changed, this, &SkillForm::display);
    build();
}

QList<Field> SkillForm::showNotices(const QMap<Field, Notice> &notices)
{
    QList<Field> taken;
    QSet<NoticeBar *> used; // The kinds of need share one row.
    const auto present = [&](Field field, const Notice &notice) {
        const auto row = m_rows.constFind(field);
        if (row == m_rows.cend() || (row->isExtra && !m_showsExtras) || used.contains(row->notice))
            return false;
        row->notice->present(notice);
        used += row->notice;
        return true;
    };
    if (m_refusal)
        present(m_refusal->first, m_refusal->second);
    for (const auto &[field, notice] : notices.asKeyValueRange()) {
        if (present(field, notice))
            taken += field;
    }
    for (const Row &row : std::as_const(m_rows)) {
        if (!used.contains(row.notice))
            row.notice->hide();
    }
    return taken;
}

void SkillForm::confirmTyping()
{
    if (auto *const line = qobject_cast<QLineEdit *>(focusWidget()); line && isAncestorOf(line))
        emit line->editingFinished();
}

bool SkillForm::eventFilter(QObject *watched, QEvent *event)
{
    // Each control would claim these keys for an undo history of its own; the window's actions get them instead.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *const key = static_cast<QKeyEvent *>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
    return QFrame::eventFilter(watched, event);
}

void SkillForm::build()
{
    if (std::exchange(m_agent, &m_session.agent()) == &m_session.agent())
        return;
    clearLayout(m_grid);
    m_nextGridRow = 0;
    m_rows.clear();
    m_editors.clear();
    m_needs = nullptr;
    m_refusal.reset();
    m_displayed.reset();

    addTopRow(m_agent->keysFor(Field::Description));
    QList<Field> needKinds;
    QList<FieldKeys> extras;
    for (const FieldKeys &keys : m_agent->fields) {
        if (keys.field == Field::Keywords)
            addField(keys, false);
        else if (NeedsEditor::handles(keys.field))
            needKinds += keys.field;
        else if (keys.field != Field::Description)
            extras += keys;
    }
    if (!needKinds.isEmpty()) {
        m_needs = named(new NeedsEditor(needKinds), "needs");
        const Row row = addRow(
            Tr::tr("Needs"), Tr::tr("What must be on the computer before the agent loads this skill."), m_needs, false);
        for (const Field kind : std::as_const(needKinds))
            m_rows.insert(kind, row);
        connect(m_needs, &NeedsEditor::edited, this, [this](Field kind, const QStringList &items) {
            edit(kind, items);
            endTyping();
        });
    }
    m_more->setHidden(extras.isEmpty());
    for (const FieldKeys &keys : std::as_const(extras))
        addField(keys, true);

    for (QWidget *control : findChildren<QWidget *>())
        control->installEventFilter(this);
    showExtras(m_showsExtras);
    display();
}

SkillForm::Row SkillForm::addRow(const QString &label, const QString &toolTip, QWidget *editor, bool isExtra)
{
    if (label.isEmpty()) {
        const Row wide{editor, editor, new NoticeBar, isExtra};
        m_grid->addWidget(editor, m_nextGridRow++, 0, 1, 2);
        m_grid->addWidget(wide.notice, m_nextGridRow++, 0, 1, 2);
        return wide;
    }
    QLabel *const caption = plainLabel(label, "quiet");
    caption->setToolTip(plainToolTip(toolTip));
    caption->setMinimumHeight(fontMetrics().height() + 14);
    const Row row{caption, editor, new NoticeBar, isExtra};
    m_grid->addWidget(caption, m_nextGridRow, 0, Qt::AlignTop);
    m_grid->addWidget(editor, m_nextGridRow++, 1);
    m_grid->addWidget(row.notice, m_nextGridRow++, 1);
    return row;
}

void SkillForm::addField(const FieldKeys &keys, bool isExtra)
{
    const Field field = keys.field;
    FieldEditor *const editor = FieldEditor::create(field);
    editor->setObjectName(specOf(field).keys.paths.first().last());
    m_editors.insert(field, editor);
    m_rows.insert(field,
                  addRow(field == Field::Description ? QString() : labelOf(field), toolTipOf(keys), editor, isExtra));

    connect(editor, &FieldEditor::edited, this, [this, field](const HeaderValue &value) { edit(field, value); });
    connect(editor, &FieldEditor::rejected, this, [this, field](const QString &message) {
        m_refusal.emplace(field, Notice{Tone::Warning, message});
        emit rowsChanged();
    });
    connect(editor, &FieldEditor::finished, this, &SkillForm::endTyping);
}

void SkillForm::addTopRow(const FieldKeys *description)
{
    QLabel *const caption = plainLabel(description ? labelOf(Field::Description) : QString(), "quiet");
    caption->setToolTip(description ? plainToolTip(toolTipOf(*description)) : QString());
    m_summary = new ElidedLabel("quiet");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_improve = named(pushButton(Tr::tr("Improve…"), "link"), "improveDescription");
    m_improve->hide();
    m_more = named(pushButton(Tr::tr("More settings"), "quietLink"), "more");
    QWidget *const top = panel(row({caption, Growing{m_summary}, m_improve, m_more}));
    m_grid->addWidget(top, m_nextGridRow++, 0, 1, 2);
    connect(m_improve, &QPushButton::clicked, this,
            [this] { emit m_session.pageRequested(new ImprovePage(m_session, m_session.document()->path())); });
    connect(m_more, &QPushButton::clicked, this, [this] { showExtras(!m_showsExtras); });
    if (description)
        addField(*description, false);
}

void SkillForm::showExtras(bool isShown)
{
    m_showsExtras = isShown;
    m_more->setIcon(themedIcon(isShown ? u"open"_s : u"closed"_s));
    for (const Row &row : std::as_const(m_rows)) {
        row.label->setVisible(!row.isExtra || isShown);
        row.editor->setVisible(!row.isExtra || isShown);
    }
    emit rowsChanged();
}

void SkillForm::display()
{
    const Document *const document = m_session.document();
    if (!document || document->kind() != Document::Kind::Skill)
        return;
    setEnabled(document->isEditable());
    const FieldValues values = readFields(readHeader(document->text()).root, document->text(), m_agent->fields);
    const Skill *const skill = m_session.skill();
    const Verdict *const verdict = skill ? m_session.verdictOf(*skill) : nullptr;

    for (const auto &[field, editor] : m_editors.asKeyValueRange()) {
        // Only a change in the document is shown, so that half-typed input such as "0." stays.
        if (!m_displayed || m_displayed->has(field) != values.has(field)
            || m_displayed->list(field) != values.list(field))
            editor->display(values.has(field) ? std::optional(values.list(field)) : std::nullopt);
        if (field == Field::Keywords)
            editor->markMatches(verdict ? verdict->keywords : QStringList());
    }
    m_displayed = values;
    if (m_needs)
        m_needs->display(values, skill ? skill->needs : QList<Need>());
    m_improve->setVisible(verdict && verdict->outcome == Outcome::Listed);
    m_summary->setText(summaryOfExtras(values));
}

void SkillForm::edit(Field field, const HeaderValue &value)
{
    Document *const document = m_session.document();
    if (!document)
        return;
    const Result<> done = document->typeInField(*m_agent->keysFor(field), value, m_agent->spelling);
    if (done && !m_refusal)
        return;
    m_refusal.reset();
    if (!done)
        m_refusal.emplace(field, Notice{Tone::Error, done.error().message, {{Tr::tr("Show the source"), [this] {
                                                                                 emit sourceRequested();
                                                                             }}}});
    emit rowsChanged();
}

void SkillForm::endTyping()
{
    if (Document *const document = m_session.document())
        document->endTyping();
}

QString SkillForm::summaryOfExtras(const FieldValues &values) const
{
    QStringList parts;
    for (const auto &[field, row] : m_rows.asKeyValueRange()) {
        // The name is in the heading, and the hint would read as one to the person who is editing.
        if (!row.isExtra || field == Field::Name || field == Field::ArgumentHint || !values.has(field))
            continue;
        if (field == Field::Tools && values.list(field).isEmpty())
            parts += Tr::tr("No tools");
        else if (const std::optional<bool> isOn = values.flag(field); isOn && specOf(field).type == FieldType::Flag)
            parts += (*isOn ? Tr::tr("%1: yes") : Tr::tr("%1: no")).arg(labelOf(field));
        else
            parts += labelOf(field) + u' ' + values.list(field).join(u", ").simplified();
    }
    return parts.join(u" · ");
}

} // namespace skillwright
