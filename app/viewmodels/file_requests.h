#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace glovebox {

/// Files that the desktop asks a running program to open, where it sends an event rather than an argument.
class FileRequests : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit FileRequests(QObject *parent = nullptr);

    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    void requested(const QString &path);
};

} // namespace glovebox
