#pragma once

#include "core/bytes/Result.h"

#include <QMessageBox>

#include <functional>

namespace reliquary {

/// It never takes its text for rich text, and deletes itself when closed.
QMessageBox* makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                            QMessageBox::StandardButtons buttons);

/// `chosen` is called once the box has closed, unless `context` is gone by then.
QPushButton* addChoice(QMessageBox& box, const QString& text, QMessageBox::ButtonRole role, QObject* context,
                       const std::function<void()>& chosen);

/// As grave as the error's kind, and with a word on what to try for it.
QMessageBox* makeFailureBox(QWidget* parent, const QString& summary, const Error& error);
/// Shows nothing for what the user has canceled.
void showFailure(QWidget* parent, const QString& summary, const Error& error);

} // namespace reliquary
