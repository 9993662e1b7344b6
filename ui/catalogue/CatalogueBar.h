#pragma once

#include <QWidget>

class QLineEdit;

namespace skillwright {

class FlowLayout;
class Session;

/// The catalogues that are searched, with the means to add and remove one.
class CatalogueBar : public QWidget
{
    Q_OBJECT

public:
    explicit CatalogueBar(Session &session);

    const QStringList &addresses() const { return m_addresses; }

signals:
    void changed();

private:
    void display();
    void add(const QString &typed);
    void store();

    Session &m_session;
    QStringList m_addresses;
    FlowLayout *m_chips;
    QLineEdit *m_address;
    QWidget *m_adding = nullptr;
};

} // namespace skillwright
