#pragma once

#include "tests/support/window_driver.h"

#include <QSet>

namespace glovebox::test {

/// Finds a page's menus, modes and dialogs by pressing its buttons, and notes each control that has no name, that Tab
/// doesn't reach, or that doesn't show the focus.
class Explorer {
public:
    explicit Explorer(WindowDriver &driver) : m_driver(driver) {}

    /// Presses each kind of button that it hasn't met yet, and undoes whatever that plays.
    void explorePages(const QStringList &pages);
    /// Checks the dialog or menu on top, or else the whole window.
    void inspect();
    const QStringList &faults() const { return m_faults; }

private:
    QQuickItem *topPopup() const;
    QList<QQuickItem *> controls() const;
    QQuickItem *nextToPress() const;
    void press(QQuickItem *button);
    void closePopups();
    bool showsFocus(QQuickItem *control);
    void note(const QString &fault, QQuickItem *control);

    WindowDriver &m_driver;
    QSet<QString> m_pressed;
    QSet<QString> m_typesFocused;
    QStringList m_faults;
};

} // namespace glovebox::test
