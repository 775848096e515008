#pragma once

#include <QString>

class QQmlApplicationEngine;
class QQuickWindow;

namespace glovebox {

/// Opens the main window in `engine`, on the campaign at `path` if there is one. Null if the window can't be made.
QQuickWindow *openWindow(QQmlApplicationEngine &engine, const QString &path);

/// Makes a request to terminate quit the event loop, so that text being typed is saved.
void quitOnSignals();

} // namespace glovebox
