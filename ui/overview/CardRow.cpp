#include "ui/overview/CardRow.h"

#include "ui/common/Widgets.h"
#include "ui/overview/OverviewActions.h"
#include "ui/session/OverviewWatch.h"
#include "ui/session/Session.h"
#include "ui/usage/UsagePage.h"

#include <QPainter>

namespace skillwright {

/// Two lines of quiet text. The whole is in the tooltip.
class TwoLineLabel final : public QLabel
{
public:
    TwoLineLabel()
    {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(2 * lineHeight());
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setPen(colours().quiet);
        QRect line(0, 0, width(), lineHeight());
        for (const QString &part : inTwoLines(text(), font(), width())) {
            painter.drawText(line, Qt::AlignVCenter, part);
            line.translate(0, line.height());
        }
    }

private:
    int lineHeight() const { return fontMetrics().height() + 2; }
};

class SuggestionCard final : public QFrame
{
public:
    SuggestionCard()
        : m_title(headingLabel({}, 1.05))
        , m_text(new TwoLineLabel)
        , m_button(pushButton({}, "small"))
        , m_ignore(pushButton(Tr::tr("Ignore"), "quietLink"))
    {
        setLook(this, "card");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QSizePolicy keepsItsRoom = m_button->sizePolicy();
        keepsItsRoom.setRetainSizeWhenHidden(true);
        m_button->setSizePolicy(keepsItsRoom);
        setLayout(column({column({m_title, m_text}, 4), row({m_button, Stretch{}, m_ignore})}, 8, {16, 14, 16, 14}));
        connect(m_button, &QPushButton::clicked, this, [this] { runCopyOf(m_action); });
        connect(m_ignore, &QPushButton::clicked, this, [this] { runCopyOf(m_onIgnore); });
    }

    void present(const QString &title, const QString &text, const Notice::Action &action = {},
                 const std::function<void()> &onIgnore = {})
    {
        m_title->setText(title);
        m_text->setText(text.left(600).simplified());
        setToolTip(plainToolTip(title + u'\n' + text));
        m_button->setText(withoutMnemonic(action.title));
        m_button->setVisible(bool(action.run));
        m_ignore->setVisible(bool(onIgnore));
        m_action = action.run;
        m_onIgnore = onIgnore;
    }

private:
    /// Running it may give the card another.
    static void runCopyOf(const std::function<void()> &action) { std::invoke(std::function<void()>(action)); }

    QLabel *m_title;
    QLabel *m_text;
    QPushButton *m_button;
    QPushButton *m_ignore;
    std::function<void()> m_action;
    std::function<void()> m_onIgnore;
};

CardRow::CardRow(Session &session)
    : m_session(session)
    , m_layout(row({}, 12))
{
    constexpr int maxCards = 4;
    setLayout(m_layout);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    for (int card = 0; card < maxCards; ++card) {
        m_cards += new SuggestionCard;
        m_layout->addWidget(m_cards.last(), 1);
    }
    connect(&session.overview(), &OverviewWatch::changed, this, &CardRow::display);
    display();
}

void CardRow::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    display();
}

void CardRow::displayNothingToDo()
{
    OverviewWatch &watch = m_session.overview();
    SuggestionCard &card = *m_cards.first();
    card.setObjectName(u"card-none"_s);
    if (!watch.hasDetails() || (watch.overview().meaning == Meaning::Partial && watch.isBusy()))
        card.present(Tr::tr("Going through your skills…"), Tr::tr("What is worth doing shows here."));
    else if (const qsizetype ignored = watch.ignoredCount(); ignored > 0)
        card.present(
            Tr::tr("Nothing else needs doing"), Tr::tr("You chose to ignore %Ln suggestion(s).", nullptr, int(ignored)),
            {Tr::tr("Bring back what I ignored"), [&watch] { watch.setIgnored(watch.overview().suggestions, false); }});
    else if (!watch.overview().countsUses)
        card.present(
            Tr::tr("Nothing needs doing"),
            Tr::tr("To thin out your skills further, see which you use, or tick some to compare them."),
            {Tr::tr("Which skills were used…"), [this] { emit m_session.pageRequested(usagePage(m_session)); }});
    else
        card.present(Tr::tr("Nothing needs doing"),
                     Tr::tr("To thin out your skills further, tick some to compare them."));
}

void CardRow::display()
{
    const OverviewWatch &watch = m_session.overview();
    const QMap<Suggestion::Kind, QList<Suggestion>> byKind = watch.suggestionsByKind();

    // Fewer cards rather than a headline that is cut off.
    qsizetype shown = 0;
    int widest = 18 * fontMetrics().height();
    for (const QList<Suggestion> &suggestions : byKind) {
        const QString headline = headlineOf(suggestions);
        widest = std::max(widest, QFontMetrics(scaledFont(1.05, QFont::DemiBold)).horizontalAdvance(headline) + 48);
        if (shown == m_cards.size() || (shown > 0 && (shown + 1) * widest > width() + m_layout->spacing()))
            break;
        const Suggestion &first = suggestions.first();
        m_cards[shown]->setObjectName(u"card-" + idOf(first.kind));
        m_cards[shown++]->present(headline,
                                  suggestions.size() == 1 ? watch.overview().textOf(first) : adviceOn(first.kind),
                                  actionForAll(m_session, suggestions),
                                  suggestions.size() == 1 ? [this, first] { ignoreSuggestions(m_session, {first}); }
                                                          : std::function<void()>());
    }
    if (shown == 0)
        displayNothingToDo();
    for (qsizetype card = 0; card < m_cards.size(); ++card)
        m_cards[card]->setVisible(card < std::max<qsizetype>(shown, 1));
}

} // namespace skillwright
