#include "tests/support/window_driver.h"

#include "core/games/registry.h"
#include "tests/support/english.h"
#include "tests/support/test_table.h"
#include "ui/window.h"

#include <QApplication>
#include <QLineEdit>
#include <QQmlExpression>
#include <QQmlProperty>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

namespace glovebox::test {
namespace {

QString scratchPath() {
    static const QTemporaryDir folder;
    static int made = 0;
    return folder.filePath(QString::number(++made));
}

void collect(QQuickItem *item, QList<QQuickItem *> &items) {
    if (!item->isVisible())
        return;
    items.append(item);
    QList<QQuickItem *> children = item->childItems();
    std::ranges::stable_sort(children, [](QQuickItem *a, QQuickItem *b) { return a->z() < b->z(); });
    for (QQuickItem *child : std::as_const(children))
        collect(child, items);
}

bool isControl(const QQuickItem *item) {
    return item->inherits("QQuickAbstractButton") || item->inherits("QQuickTextArea");
}

} // namespace

void useEmptyHome() {
    const QString home = scratchPath();
    QDir().mkpath(home + "/.local/share");
    QFile::setPermissions(home, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    for (const char *name : {"HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.toLocal8Bit());
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qunsetenv(name);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home);
    QCoreApplication::setOrganizationName("Glovebox");
    QCoreApplication::setApplicationName("Glovebox");
}

void useNoDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    useEnglishSystem();
    useEmptyHome();
}

QString exampleUntil(const QString &until, int occurrence, const QString &game) {
    QString path = scratchPath() + ".glovebox";
    Campaign::create(path, gameCalled(game));
    Campaign campaign(path);
    campaign.together([&] {
        for (const QJsonObject &action : exampleActions(game)) {
            if (action["do"] == until && --occurrence == 0)
                break;
            campaign.playOrThrow(action);
        }
    });
    return path;
}

WindowDriver::WindowDriver(const QString &campaign, QSize size) : m_window(openWindow(m_engine, campaign)) {
    require(m_window != nullptr, "The window did not open.");
    m_window->resize(size);
    activate();
}

void WindowDriver::activate() {
    m_window->requestActivate();
    require(QTest::qWaitForWindowActive(m_window), "The window did not get the keyboard.");
    settle();
}

QObject &WindowDriver::singleton(const char *name) {
    return *QQmlExpression(qmlContext(m_window), m_window, name).evaluate().value<QObject *>();
}

Session &WindowDriver::session() {
    return dynamic_cast<Session &>(singleton("Session"));
}

void WindowDriver::settle() {
    for (int pass = 0; pass < 2; ++pass) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QEvent frame(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(m_window, &frame);
    }
}

QList<QQuickItem *> WindowDriver::visibleItems() const {
    QList<QQuickItem *> items;
    collect(m_window->contentItem(), items);
    return items;
}

QString WindowDriver::nameOf(QQuickItem *item) {
    return QQmlProperty::read(item, "Accessible.name", qmlContext(item)).toString();
}

QQuickItem *WindowDriver::find(const QString &name) const {
    const QList<QQuickItem *> items = visibleItems();
    const auto found = std::ranges::find_last_if(items, [&](QQuickItem *item) {
        return isControl(item) &&
               (name.endsWith('*') ? nameOf(item).startsWith(name.chopped(1)) : nameOf(item) == name);
    });
    return found.empty() ? nullptr : found.front();
}

bool WindowDriver::shows(const QString &text) const {
    const QList<QQuickItem *> items = visibleItems();
    return std::ranges::any_of(items, [&](QQuickItem *item) {
        return (item->inherits("QQuickText") && nameOf(item).contains(text)) ||
               (item->inherits("QQuickTextEdit") && item->property("text").toString().contains(text));
    });
}

QString WindowDriver::nextStep() const {
    for (QQuickItem *item : visibleItems())
        if (item->objectName() == "nextStep")
            return nameOf(item);
    return {};
}

QPoint WindowDriver::pointAt(const QString &name) {
    QQuickItem *control = find(name);
    require(control != nullptr, "Nothing on screen is called " + name);
    QMetaObject::invokeMethod(&singleton("Hub"), "reveal", Q_ARG(QQuickItem *, control));
    settle();
    const QPoint point = control->mapToScene({control->width() / 2, std::min(16.0, control->height() / 2)}).toPoint();
    require(QRect({}, m_window->size()).contains(point), name + " is off the screen");
    return point;
}

void WindowDriver::click(const QString &name) {
    QTest::mouseClick(m_window, Qt::LeftButton, {}, pointAt(name));
    QTest::mouseMove(m_window, {1, 1});
    settle();
}

void WindowDriver::doubleClick(const QString &name) {
    QTest::mouseDClick(m_window, Qt::LeftButton, {}, pointAt(name));
    settle();
}

void WindowDriver::press(const QKeySequence &keys) {
    QTest::keySequence(m_window, keys);
    settle();
}

void WindowDriver::type(const QString &text) {
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, m_window, static_cast<Qt::Key>(character.toUpper().unicode()),
                            QString(character), {});
    settle();
}

void WindowDriver::typeLines(const QStringList &lines) {
    for (const QString &line : lines) {
        type(line);
        press(Qt::Key_Return);
    }
}

void WindowDriver::enter(const QString &field, const QString &text) {
    click(field);
    press(QKeySequence::SelectAll);
    type(text);
    press(Qt::Key_Return);
}

void WindowDriver::chooseFile(const QString &path) {
    QWidget *dialog = QApplication::activeModalWidget();
    require(dialog != nullptr, "No dialog asks for a file.");
    auto *name = dialog->findChild<QLineEdit *>(dialog->inherits("QFileDialog") ? "fileNameEdit" : "filename");
    name->setText(path);
    QMetaObject::invokeMethod(dialog, "accept");
    m_window->requestActivate();
    require(QTest::qWaitFor([this] { return m_window->isActive() && !singleton("Transfer").property("busy").toBool(); },
                            30'000),
            "The window is still busy.");
    settle();
}

void WindowDriver::next(const QString &step) {
    require(nextStep() == step, "The next step is “" + nextStep() + "”, not “" + step + "”");
    press(Qt::Key_Space);
    if (session().isRolling())
        press(Qt::Key_Space);
}

} // namespace glovebox::test
