#include "app/viewmodels/desktop_dialogs.h"

#include "app/viewmodels/library.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QWindow>

namespace glovebox {

void DesktopDialogs::present(QDialog *dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->winId();
    dialog->windowHandle()->setTransientParent(QGuiApplication::focusWindow());
    dialog->show();
}

void DesktopDialogs::ask(QFileDialog *dialog, const QJSValue &chosen) {
    connect(dialog, &QFileDialog::fileSelected, this, [this, chosen](const QString &path) {
        m_folder = QFileInfo(path).path();
        chosen.call({path});
    });
    present(dialog);
}

void DesktopDialogs::chooseFile(const QString &title, const QString &filter, const QJSValue &chosen) {
    auto *dialog = new QFileDialog(nullptr, title, m_folder.isEmpty() ? Library::folder() : m_folder,
                                   filter + ";;" + tr("All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    ask(dialog, chosen);
}

void DesktopDialogs::chooseNewFile(const QString &title, const QString &name, const QString &ending,
                                   const QJSValue &chosen) {
    auto *dialog = new QFileDialog(nullptr, title, m_folder.isEmpty() ? Library::folder() : m_folder,
                                   title + " (*." + ending + ')');
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    dialog->selectFile(Library::fileStem(name) + '.' + ending);
    ask(dialog, chosen);
}

} // namespace glovebox
