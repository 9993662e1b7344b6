#include "ui/catalogue/EntryCard.h"

#include "core/sources/Catalogues.h"
#include "ui/common/Pill.h"
#include "ui/common/Widgets.h"
#include "ui/session/Session.h"

namespace skillwright {

QWidget *entryCard(Session &session, const CatalogueEntry &entry, const QString &lookalike)
{
    const auto shown = [](const QString &text, qsizetype longest) {
        const QString line = withHiddenCharactersShown(text.simplified());
        return line.size() > longest ? line.left(longest) + u'…' : line;
    };
    const QString title = shown(entry.title.isEmpty() ? entry.name : entry.title, 50);
    QBoxLayout *const heading = row({headingLabel(title), Stretch{}});
    if (!lookalike.isEmpty()) {
        const QString text = lookalike == entry.name ? Tr::tr("You have one of this name")
                                                     : Tr::tr("Like your %1").arg(inQuotes(shown(lookalike, 30)));
        heading->insertWidget(1, new Pill(Pill::Use::Label, text, Tone::Accent));
    }
    const bool isFlagged = entry.verdict >= ScanVerdict::Suspicious;
    if (isFlagged)
        heading->insertWidget(1, new Pill(Pill::Use::Label, titleOf(entry.verdict), Tone::Error));

    QStringList facts{entry.publisher.isEmpty() ? Tr::tr("Publisher not named")
                                                : Tr::tr("By %1").arg(shown(entry.publisher, 40))};
    if (entry.isPlugin)
        facts += Tr::tr("A plugin, which may hold several skills");
    if (entry.downloads > 0)
        facts += Tr::tr("Downloads: %1").arg(grouped(entry.downloads));
    if (!isFlagged && entry.verdict != ScanVerdict::None)
        facts += titleOf(entry.verdict);
    if (entry.source.location.isEmpty())
        facts += Tr::tr("It cannot be installed from here.");

    QPushButton *const read = named(pushButton(Tr::tr("Read it")), "readEntry", Tr::tr("Read %1").arg(title));
    read->setEnabled(!entry.source.location.isEmpty() && entry.verdict != ScanVerdict::Malicious);
    QObject::connect(read, &QPushButton::clicked, &session,
                     [&session, source = entry.source] { emit session.installRequested({{source}}); });
    QWidget *const words = panel(
        column({heading, wrappingLabel(shown(entry.description, 280)), wrappingLabel(facts.join(u" · "), "quiet")}, 4));
    auto *const card = new QFrame;
    card->setProperty("tone", u"quiet"_s);
    card->setLayout(row({Growing{words}, read}, 16, {16, 12, 16, 12}));
    return card;
}

} // namespace skillwright
