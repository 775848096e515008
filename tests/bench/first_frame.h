#pragma once

#include <QCoreApplication>
#include <QFile>
#include <QQuickWindow>

#include <iostream>

namespace glovebox::bench {

/// Once the window has drawn, prints the process's peak memory in kB, where the system tells, and quits.
inline int reportFirstFrame(QQuickWindow &window) {
    QObject::connect(&window, &QQuickWindow::frameSwapped, &window, [] {
        QFile status("/proc/self/status");
        const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QString();
        std::cout << text.section("VmHWM:", 1).simplified().section(' ', 0, 0).toInt() << std::endl;
        QCoreApplication::exit();
    });
    return QCoreApplication::exec();
}

} // namespace glovebox::bench
