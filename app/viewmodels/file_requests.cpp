#include "app/viewmodels/file_requests.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace glovebox {

FileRequests::FileRequests(QObject *parent) : QObject(parent) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool FileRequests::eventFilter(QObject * /*watched*/, QEvent *event) {
    if (event->type() != QEvent::FileOpen)
        return false;
    emit requested(dynamic_cast<QFileOpenEvent *>(event)->file());
    return true;
}

} // namespace glovebox
