#include "tests/window/explorer.h"

#include "tests/window/contrast.h"

#include <QApplication>
#include <QPointer>
#include <QRegularExpression>
#include <QWidget>

namespace glovebox::test {
namespace {

QString typeOf(const QObject *object) {
    return QString(object->metaObject()->className()).section('_', 0, 0);
}

/// The QML types that hold an item, from the outside in.
QString placeOf(const QQuickItem *item) {
    if (item == nullptr)
        return {};
    const QString type = typeOf(item);
    const bool telling = !type.startsWith("QQuick") && !type.endsWith("Stack");
    return placeOf(item->parentItem()) + (telling ? '/' + type : QString());
}

/// Buttons that differ only in whom they name are of one kind. Chips each lead somewhere else.
QString kindOf(QQuickItem *button) {
    const QString name = WindowDriver::nameOf(button);
    const bool whole = typeOf(button) == "Chip" || typeOf(button) == "MenuItem";
    return placeOf(button) + ' ' + (whole ? name : name.section(' ', 0, 0));
}

/// The example reaches whatever a button would play, and changing a number or a page is no news.
bool leadsNowhereNew(const QQuickItem *button) {
    static const QRegularExpression dull("/(Stepper|PlayerRow|ContentsList|TopBar)");
    const bool plays = typeOf(button) != "RealDiceButton" && !button->property("request").isNull();
    return plays || placeOf(button).contains(dull);
}

/// The idea button in a field has Ctrl+G, and the rows of some lists have the arrows.
bool hasKeyInstead(const QQuickItem *control) {
    const QQuickItem *list = control->parentItem()->parentItem();
    return control->property("tip").toString().contains("Ctrl+G") ||
           (list->activeFocusOnTab() && list->property("keyNavigationEnabled").toBool());
}

} // namespace

void Explorer::explorePages(const QStringList &pages) {
    for (const QString &page : pages) {
        const auto turnToPage = [&] {
            closePopups();
            if (m_driver.singleton("Hub").property("page") != page.toLower())
                m_driver.click(page);
        };
        m_driver.settle();
        turnToPage();
        inspect();
        while (const QPointer<QQuickItem> button = nextToPress()) {
            const QString kind = kindOf(button);
            press(button);
            const bool openedMenu = m_driver.singleton("Hub").property("openDialogs") == 0 && topPopup() != nullptr;
            // A menu is opened again and again, until each of its items has been tried.
            if (QQuickItem *item = openedMenu ? nextToPress() : nullptr; item != nullptr) {
                m_pressed.insert(kindOf(item));
                press(item);
            } else {
                m_pressed.insert(kind);
            }
            turnToPage();
        }
    }
}

void Explorer::inspect() {
    const QList<QQuickItem *> all = controls();
    const auto first = std::ranges::find_if(all, &QQuickItem::activeFocusOnTab);
    QSet<QQuickItem *> reached;
    for (QQuickItem *stop = first == all.end() ? nullptr : *first; stop != nullptr && !reached.contains(stop);
         stop = stop->nextItemInFocusChain())
        reached.insert(stop);

    QList<QPointer<QQuickItem>> toFocus;
    for (QQuickItem *control : all) {
        if (WindowDriver::nameOf(control).trimmed().isEmpty())
            note("No name", control);
        if (!reached.contains(control) && !hasKeyInstead(control))
            note("Tab doesn't reach it", control);
        if (reached.contains(control) && !control->hasActiveFocus() && !m_typesFocused.contains(typeOf(control))) {
            m_typesFocused.insert(typeOf(control));
            toFocus.append(control);
        }
    }
    for (QQuickItem *control : std::as_const(toFocus))
        if (control != nullptr && !showsFocus(control))
            note("No visible focus", control);
}

QQuickItem *Explorer::topPopup() const {
    const QList<QQuickItem *> items = m_driver.visibleItems();
    const auto found = std::ranges::find_last_if(items, [](const QQuickItem *item) {
        return item->inherits("QQuickPopupItem") && !item->parent()->inherits("QQuickToolTip");
    });
    return found.empty() ? nullptr : found.front();
}

QList<QQuickItem *> Explorer::controls() const {
    const QQuickItem *popup = topPopup();
    QList<QQuickItem *> items = m_driver.visibleItems();
    items.removeIf([&](const QQuickItem *item) {
        const bool control =
            item->activeFocusOnTab() || item->inherits("QQuickAbstractButton") || item->inherits("QQuickTextArea");
        return !control || !item->isEnabled() || (popup != nullptr && !popup->isAncestorOf(item));
    });
    return items;
}

QQuickItem *Explorer::nextToPress() const {
    // From the end, so that a mode's own buttons come before the chip that leaves it.
    const QList<QQuickItem *> all = controls();
    const auto found = std::ranges::find_last_if(all, [&](QQuickItem *item) {
        return item->inherits("QQuickAbstractButton") && item->activeFocusOnTab() && !leadsNowhereNew(item) &&
               !m_pressed.contains(kindOf(item));
    });
    return found.empty() ? nullptr : found.front();
}

void Explorer::press(QQuickItem *button) {
    Session &session = m_driver.session();
    const auto latestAction = [&] {
        const std::optional<Entry> entry = session.file().history().nextToUndo();
        return entry ? entry->id : 0;
    };
    const qint64 before = latestAction();
    button->forceActiveFocus(Qt::TabFocusReason);
    m_driver.press(Qt::Key_Space);
    session.land();
    if (QWidget *fileDialog = QApplication::activeModalWidget(); fileDialog != nullptr) {
        fileDialog->close();
        m_driver.activate();
    }
    inspect();
    if (latestAction() != before)
        closePopups();
    while (latestAction() != before)
        require(session.play({{"do", "undo"}}), "What a button did can't be undone.");
}

void Explorer::closePopups() {
    while (const QPointer<QQuickItem> popup = topPopup()) {
        m_driver.press(Qt::Key_Escape);
        require(topPopup() != popup || popup == nullptr, "Esc doesn't close a dialog or menu.");
    }
    m_driver.press(Qt::Key_Escape);
}

bool Explorer::showsFocus(QQuickItem *control) {
    QQuickWindow &window = m_driver.window();
    const QPointer<QQuickItem> before = window.activeFocusItem();
    QMetaObject::invokeMethod(&m_driver.singleton("Hub"), "reveal", Q_ARG(QQuickItem *, control));
    m_driver.settle();
    const QRect place = control->mapRectToScene(control->boundingRect()).toRect().adjusted(-4, -4, 4, 4);
    const QImage plain = window.grabWindow().copy(place);
    control->forceActiveFocus(Qt::TabFocusReason);
    m_driver.settle();
    const QImage focused = window.grabWindow().copy(place);
    if (before != nullptr)
        before->forceActiveFocus();

    // WCAG asks for a change of 3:1 in a line round the control. Half of that allows for corners and clipping.
    int changed = 0;
    for (int y = 0; y < place.height(); ++y)
        for (int x = 0; x < place.width(); ++x)
            if (plain.pixel(x, y) != focused.pixel(x, y) && contrast(plain.pixel(x, y), focused.pixel(x, y)) >= 3)
                ++changed;
    return changed >= place.width() + place.height();
}

void Explorer::note(const QString &fault, QQuickItem *control) {
    const QString line = fault + ": " + kindOf(control);
    if (!m_faults.contains(line))
        m_faults.append(line);
}

} // namespace glovebox::test
