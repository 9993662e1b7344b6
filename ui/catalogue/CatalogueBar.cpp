#include "ui/catalogue/CatalogueBar.h"

#include "core/files/Disk.h"
#include "core/sources/Catalogues.h"
#include "core/sources/ClawHub.h"
#include "ui/common/FileChooser.h"
#include "ui/common/FlowLayout.h"
#include "ui/common/Pill.h"
#include "ui/common/Widgets.h"
#include "ui/session/Session.h"

#include <QJsonArray>
#include <QLineEdit>
#include <QMenu>

namespace skillwright {

CatalogueBar::CatalogueBar(Session &session)
    : m_session(session)
    , m_addresses(chosenCatalogues(session.environment()))
    , m_chips(new FlowLayout)
    , m_address(named(new QLineEdit, "catalogueAddress", Tr::tr("The link to a repository, a marketplace or a site")))
{
    m_address->setPlaceholderText(m_address->accessibleName());
    QPushButton *const confirm = named(pushButton(Tr::tr("Add")), "confirmCatalogue");
    m_adding = panel(row({Growing{m_address}, confirm}));
    QPushButton *const more = named(pushButton(Tr::tr("Add a catalogue"), "menu"), "addCatalogue");
    auto *const menu = new QMenu(more);
    more->setMenu(menu);
    const QList<std::pair<QString, QString>> known{
        {Tr::tr("Anthropic's skills for office work"), u"https://github.com/anthropics/knowledge-work-plugins"_s},
        {Tr::tr("Anthropic's example skills"), u"https://github.com/anthropics/skills"_s},
        {Tr::tr("OpenAI's skills"), u"https://github.com/openai/skills"_s},
        {u"ClawHub"_s, ClawHubAddress}};
    connect(menu, &QMenu::aboutToShow, this, [this, menu, known] {
        menu->clear();
        for (const auto &[title, address] : known)
            menu->addAction(title, this, std::bind_front(&CatalogueBar::add, this, address))
                ->setVisible(!m_addresses.contains(address));
        menu->addSeparator();
        menu->addAction(Tr::tr("From a link…"), this, [this] {
            m_adding->show();
            m_address->setFocus();
        });
        menu->addAction(Tr::tr("A shared folder…"), this, [this] {
            chooseFiles(this, Tr::tr("Add a catalogue"), QFileDialog::Directory, {},
                        [this](const QStringList &paths) { add(paths.first()); });
        });
    });
    setLayout(column({row({plainLabel(Tr::tr("Looks in"), "quiet"), Growing{panel(m_chips)}, more}), m_adding}));
    m_adding->hide();
    connect(confirm, &QPushButton::clicked, this, [this] { add(m_address->text()); });
    connect(m_address, &QLineEdit::returnPressed, confirm, &QPushButton::click);
    m_chips->setContentsMargins(0, 4, 0, 0);
    display();
}

void CatalogueBar::display()
{
    clearLayout(m_chips);
    for (const QString &address : std::as_const(m_addresses)) {
        auto *const chip = new Pill(Pill::Use::Chip, catalogueTitle(address));
        chip->setToolTip(plainToolTip(Source{address}.isAddress() ? displayedAddress(QUrl(address)) : address));
        connect(chip, &Pill::clicked, this, [this, address] {
            m_addresses.removeAll(address);
            store();
        });
        m_chips->addWidget(chip);
    }
}

void CatalogueBar::add(const QString &typed)
{
    const QString text = typed.trimmed();
    // A site may be typed by its name alone.
    const Source source = Source::fromArgument(
        text.contains(u'.') && !text.contains(u'/') && !text.contains(u'\\') ? u"https://" + text : text,
        m_session.environment().home);
    if (!text.isEmpty() && !source.isAddress() && !isTaken(source.location)) {
        emit m_session.noticed({Tone::Warning, Tr::tr("That is not a web address.")});
        return;
    }
    m_address->clear();
    m_adding->hide();
    if (!text.isEmpty() && !m_addresses.contains(source.location)) {
        m_addresses += source.location;
        store();
    }
}

void CatalogueBar::store()
{
    m_session.prefer(CataloguesKey, QJsonArray::fromStringList(m_addresses));
    display();
    emit changed();
}

} // namespace skillwright
