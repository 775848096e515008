#pragma once

#include "app/viewmodels/session.h"

#include <QQmlApplicationEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

namespace glovebox::test {

/// Draws off screen with the software renderer, in a home folder of its own. Call it before making the application.
void useNoDisplay();
/// Points settings and documents at an empty folder.
void useEmptyHome();

/// Works the real window as a user would: by clicks on what can be seen, found by accessible name, and by keys.
/// It throws where a user would be stuck.
class WindowDriver {
public:
    explicit WindowDriver(const QString &campaign = {}, QSize size = {1366, 768});

    /// A name that ends in `*` matches any that starts so.
    void click(const QString &name);
    void doubleClick(const QString &name);
    void press(const QKeySequence &keys);
    void type(const QString &text);
    /// Presses Enter after each.
    void typeLines(const QStringList &lines);
    /// Types into a named field and presses Enter.
    void enter(const QString &field, const QString &text);
    /// Presses Space on the next step, which must be the one named, and skips any throw.
    void next(const QString &step);
    /// Answers the desktop's file dialog, and waits for any export or import that follows.
    void chooseFile(const QString &path);
    /// Gives the window the keyboard.
    void activate();
    /// Lets events, layout and a frame happen.
    void settle();

    /// The topmost visible control with this name, or null.
    QQuickItem *find(const QString &name) const;
    /// Whether any visible text contains this.
    bool shows(const QString &text) const;
    QString nextStep() const;
    QList<QQuickItem *> visibleItems() const;
    static QString nameOf(QQuickItem *item);

    QQuickWindow &window() const { return *m_window; }
    Session &session();
    QObject &singleton(const char *name);
    QJsonValue state() { return session().shown().show(); }

private:
    QPoint pointAt(const QString &name);

    QQmlApplicationEngine m_engine;
    QQuickWindow *m_window;
};

/// A new campaign that has played the example up to, and not including, the `occurrence`th action named `until`.
QString exampleUntil(const QString &until, int occurrence = 1, const QString &game = "shifting-gears");

} // namespace glovebox::test
