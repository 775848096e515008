#pragma once

#include <QCoreApplication>
#include <QFile>
#include <QQuickWindow>

#include <iostream>

namespace glovebox::bench {

/// The process's peak memory in kB, where the system tells.
inline int peakMemory() {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QString();
    return text.section("VmHWM:", 1).simplified().section(' ', 0, 0).toInt();
}

/// Once the window has drawn, prints the peak memory and quits.
inline int reportFirstFrame(QQuickWindow &window) {
    QObject::connect(&window, &QQuickWindow::frameSwapped, &window, [] {
        std::cout << peakMemory() << std::endl;
        QCoreApplication::exit();
    });
    return QCoreApplication::exec();
}

} // namespace glovebox::bench
