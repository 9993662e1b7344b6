#include "ui/overview/ComparePage.h"

#include "core/match/Words.h"
#include "core/overview/Tidying.h"
#include "core/secrets/Secrets.h"
#include "core/skill/Names.h"
#include "ui/common/Widgets.h"
#include "ui/editor/ReadingView.h"
#include "ui/overview/OverviewActions.h"
#include "ui/session/Applying.h"
#include "ui/session/OverviewWatch.h"

#include <QDateTime>
#include <QPlainTextEdit>
#include <QPointer>

namespace skillwright {

ComparePage::ComparePage(Session &session, const Suggestion &suggestion)
    : Page(headlineOf({suggestion}),
           Tr::tr(
               "The agent chooses by these descriptions, which share the marked words. Keep one, or tell them apart."))
    , m_session(session)
    , m_suggestion(suggestion)
{
    setObjectName(u"comparePage"_s);
    QBoxLayout *const sides = row({}, 16);
    for (const QString &key : suggestion.skills) {
        if (const OverviewSkill *const skill = session.overview().overview().find(key))
            sides->addWidget(addSide(*skill), 1);
    }
    setContent(panel(sides));
    m_keepAll = named(addButton(Tr::tr("Keep them all")), "keepAll");
    connect(m_keepAll, &QPushButton::clicked, this, [this] {
        ignoreSuggestions(m_session, {m_suggestion});
        emit finished();
    });
    m_tellApart = named(addButton(Tr::tr("Tell them apart")), "tellApart");
    m_save = named(addButton(Tr::tr("Save the descriptions"), "primary"), "saveDescriptions");
    m_save->setEnabled(false);
    m_save->hide();
    connect(m_tellApart, &QPushButton::clicked, this, [this] {
        setExplanation(
            Tr::tr("Say in each description what only that skill is for, and what it is not for. For example: "
                   "“Not for pricing; use %1 for that.”")
                .arg(m_sides.last().skill.name.left(80).simplified()));
        startEditing();
    });
    connect(m_save, &QPushButton::clicked, this, &ComparePage::saveDescriptions);
    loadInstructions();
    markSharedWords();
    if (suggestion.kind != Suggestion::Kind::SameJob && !m_sides.isEmpty())
        startRewriting();
}

void ComparePage::startRewriting()
{
    const Side &side = m_sides.first();
    const bool isTooLong = m_suggestion.cause && m_suggestion.cause != Rule::DescriptionMissing;
    startEditing();
    setTitle((isTooLong ? Tr::tr("Shorten the description of %1") : Tr::tr("Describe %1"))
                 .arg(side.skill.name.left(80).simplified()));
    setExplanation(isTooLong
                       ? m_suggestion.sentence
                       : Tr::tr("The agent chooses a skill by this alone. Say what it does, and when to use it."));
    QLabel *const length = named(plainLabel({}, "quiet"), "descriptionLength");
    footer()->insertWidget(0, length);
    const auto count = [length, edit = side.description] {
        length->setText(
            Tr::tr("%Ln character(s)", nullptr, int(codePointCount(rawTextOf(*edit->document()).trimmed()))));
    };
    connect(side.description, &QPlainTextEdit::textChanged, this, count);
    count();
    m_keepAll->hide();
    m_save->setText(Tr::tr("Save"));
    setFocusProxy(side.description);
}

QWidget *ComparePage::addSide(const OverviewSkill &skill)
{
    const QString name = skill.name.left(80).simplified();
    QStringList facts;
    std::ranges::transform(skill.places, std::back_inserter(facts), &SkillPlace::label);
    if (skill.uses)
        facts += Tr::tr("used %Ln time(s)", nullptr, int(*skill.uses));
    const FileStamp stamp = m_session.overview().survey()->skillAt(skill.places.first().holding()).file->stamp;
    facts += Tr::tr("changed on %1")
                 .arg(QLocale().toString(QDateTime::fromMSecsSinceEpoch(stamp.modifiedNs / 1'000'000).date(),
                                         QLocale::ShortFormat));
    auto *const where = new ElidedLabel("quiet");
    where->setText(facts.join(u", "));
    QLabel *const heading = headingLabel(name, 1.15);
    for (QLabel *label : std::initializer_list<QLabel *>{heading, where})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *const description = named(new QPlainTextEdit(skill.description), qPrintable(u"description-" + name),
                                    Tr::tr("%1: %2").arg(name, labelOf(Field::Description)));
    description->setReadOnly(true);
    description->setTabChangesFocus(true);
    description->document()->setDocumentMargin(10);
    description->document()->setModified(false);
    connect(description, &QPlainTextEdit::textChanged, this,
            [this] { m_save->setEnabled(!editedDescriptions().isEmpty()); });

    const auto removing = [this](const QString &text, const char *look, const QString &id, const QStringList &keys) {
        QPushButton *const button = named(pushButton(text, look), qPrintable(id));
        connect(button, &QPushButton::clicked, this, [this, keys] {
            removeEverywhere(m_session, keys);
            emit finished();
        });
        return button;
    };
    QStringList others = m_suggestion.skills;
    others.removeAll(skill.key);
    QPushButton *const keep = removing(Tr::tr("Keep only this one"), nullptr, u"keep-" + name, others);
    keep->setToolTip(Tr::tr("Removes the others. For a year, you can put them back."));
    QBoxLayout *const choices = column({keep}, 2);
    if (others.size() > 1)
        choices->addWidget(removing(Tr::tr("Remove this one"), "link", u"remove-" + name, {skill.key}));

    m_sides +=
        Side{skill, description, named(new ReadingView, qPrintable(u"instructions-" + name), name), panel(choices)};
    QBoxLayout *const layout =
        column({column({heading, where}, 2), plainLabel(labelOf(Field::Description), "quiet"), description,
                plainLabel(Tr::tr("Instructions"), "quiet"), m_sides.last().instructions, m_sides.last().choices},
               6);
    layout->setStretchFactor(description, 1);
    layout->setStretchFactor(m_sides.last().instructions, 2);
    return panel(layout);
}

void ComparePage::loadInstructions()
{
    constexpr qsizetype longestShown = 60'000;
    QStringList paths;
    for (const Side &side : std::as_const(m_sides))
        paths += side.skill.places.first().path;
    m_loading.run(
        [paths] {
            QStringList bodies;
            for (const QString &path : paths) {
                const QString body = SkillText(path, readText(path).toUtf8()).body().trimmed().toString();
                bodies += withoutSecrets(body.size() > longestShown ? body.first(longestShown) + u'⋯' : body);
            }
            return bodies;
        },
        [this](const QStringList &bodies) {
            for (qsizetype side = 0; side < bodies.size(); ++side)
                m_sides[side].instructions->display(markdown::Body(bodies[side]));
        });
}

void ComparePage::markSharedWords()
{
    QList<QMultiHash<QString, Range>> stems;
    for (const Side &side : std::as_const(m_sides)) {
        const FoldedText folded(side.skill.description.left(LongestDescription));
        QMultiHash<QString, Range> &own = stems.emplace_back();
        for (const FoldedText::Word &word : folded.words()) {
            if (const QString spelling = word.range.in(folded.text()).toString(); !isEverydayWord(spelling))
                own.insert(stemOf(spelling), folded.originOf(word.range));
        }
    }
    QTextCharFormat marked;
    marked.setBackground(colours().warningSoft);
    for (qsizetype side = 0; side < stems.size(); ++side) {
        QList<QTextEdit::ExtraSelection> marks;
        for (const auto &[stem, range] : std::as_const(stems[side]).asKeyValueRange()) {
            if (std::ranges::count_if(stems, [&stem = stem](const auto &other) { return other.contains(stem); }) > 1)
                marks += QTextEdit::ExtraSelection{cursorOver(*m_sides[side].description->document(), range), marked};
        }
        m_sides[side].description->setExtraSelections(marks);
    }
}

void ComparePage::startEditing()
{
    for (const Side &side : m_sides | std::views::reverse) {
        side.choices->hide();
        if (side.skill.places.first().isManaged)
            continue;
        side.description->setReadOnly(false);
        side.description->moveCursor(QTextCursor::End);
        side.description->setFocus();
    }
    m_tellApart->hide();
    m_save->show();
}

QList<std::pair<Holding, QString>> ComparePage::editedDescriptions() const
{
    QList<std::pair<Holding, QString>> edited;
    for (const Side &side : m_sides) {
        const QString text = rawTextOf(*side.description->document()).trimmed();
        if (text.isEmpty() || text == side.skill.description.trimmed())
            continue;
        // A copy that reads differently keeps its own words.
        for (const SkillPlace &place : side.skill.places) {
            if (place.agent && !place.isManaged && place.state == SkillPlace::State::Current)
                edited.emplace_back(place.holding(), text);
        }
    }
    return edited;
}

void ComparePage::saveDescriptions()
{
    const auto then = [&session = m_session, suggestion = m_suggestion,
                       page = QPointer(this)](const Result<Receipt> &done) {
        if (!done)
            return;
        // Whether the new words are enough is for their author to say, not for our estimate.
        if (suggestion.kind == Suggestion::Kind::SameJob)
            session.overview().setIgnored({suggestion}, true);
        if (page)
            emit page->finished();
    };
    applyChange(
        m_session,
        {.plan = [edited = editedDescriptions()](const Inventory &) { return planDescribe(edited); },
         .summary = [](const Receipt &) { return Tr::tr("Saved. The agent gets the new wording in its next chat."); },
         .then = then});
}

} // namespace skillwright
