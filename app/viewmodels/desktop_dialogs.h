#pragma once

#include <QJSValue>
#include <QObject>
#include <QtQml/qqmlregistration.h>

class QDialog;
class QFileDialog;

namespace glovebox {

/// The desktop's own file dialogs. Qt Quick's stand-in for them replaces files without asking, so these are Qt
/// Widgets'. `chosen` is called with the path.
class DesktopDialogs : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    Q_INVOKABLE void chooseFile(const QString &title, const QString &filter, const QJSValue &chosen);
    Q_INVOKABLE void chooseNewFile(const QString &title, const QString &name, const QString &ending,
                                   const QJSValue &chosen);

    /// Shows a dialog over the window that has the keyboard, and deletes it once it is closed.
    static void present(QDialog *dialog);

private:
    void ask(QFileDialog *dialog, const QJSValue &chosen);

    QString m_folder;
};

} // namespace glovebox
