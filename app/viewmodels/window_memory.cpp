#include "app/viewmodels/window_memory.h"

#include <QCoreApplication>
#include <QScreen>
#include <QSettings>

namespace glovebox {
namespace {

constexpr QSize firstSize(1366, 768);
constexpr QMargins titleBar(0, 36, 0, 0);
constexpr auto sizeKey = "window/size";
constexpr auto maximisedKey = "window/maximised";

} // namespace

WindowMemory::WindowMemory(QObject *parent) : QObject(parent) {
    // A window that is being maximised may learn its size before its state.
    m_settling.setSingleShot(true);
    m_settling.setInterval(400);
    connect(&m_settling, &QTimer::timeout, this, &WindowMemory::remember);
    connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this, &WindowMemory::remember);
}

void WindowMemory::show(QWindow *window) {
    const QSettings stored;
    const QSize room = window->screen()->availableSize().shrunkBy(titleBar);
    window->resize(stored.value(sizeKey, firstSize).toSize().boundedTo(room).expandedTo(window->minimumSize()));
    window->setVisibility(stored.value(maximisedKey).toBool() ? QWindow::Maximized : QWindow::Windowed);

    m_window = window;
    connect(window, &QWindow::widthChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(window, &QWindow::heightChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(window, &QWindow::windowStateChanged, &m_settling, qOverload<>(&QTimer::start));
}

void WindowMemory::remember() const {
    if (m_window == nullptr || m_window->windowStates().testAnyFlags(Qt::WindowFullScreen | Qt::WindowMinimized))
        return;
    QSettings settings;
    const bool maximised = m_window->windowStates().testFlag(Qt::WindowMaximized);
    settings.setValue(maximisedKey, maximised);
    if (!maximised)
        settings.setValue(sizeKey, m_window->size());
}

} // namespace glovebox
