#pragma once

#include <QFileDialog>

#include <functional>

namespace skillwright {

/// Opens the system's file dialog without a nested event loop. `onChosen` is not called if it is cancelled.
QFileDialog *chooseFiles(QWidget *parent, const QString &title, QFileDialog::FileMode mode, const QString &start,
                         const std::function<void(const QStringList &)> &onChosen);

} // namespace skillwright
