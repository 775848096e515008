#include "app/viewmodels/layout_mender.h"

namespace glovebox {

void LayoutMender::mend(QQuickItem *layout) {
    // A nested layout that changed while it was being made never reports its size again, and its parent may hold a
    // size from half-way. Polishing cures the first, and a nudge has the parent ask afresh.
    layout->ensurePolished();
    if (layout->parentItem() != nullptr && layout->parentItem()->inherits("QQuickLayout")) {
        const double height = layout->implicitHeight();
        layout->setImplicitHeight(height + 1);
        layout->setImplicitHeight(height);

        // One that is moved while its children are changing sets them out by their old sizes, and leaves them so.
        for (const auto moved :
             {&QQuickItem::xChanged, &QQuickItem::yChanged, &QQuickItem::widthChanged, &QQuickItem::heightChanged})
            connect(layout, moved, layout, &QQuickItem::polish);
    }

    // A layout points at a removed child until its next polish, and crashes if it is moved before that.
    connect(layout, &QQuickItem::childrenChanged, layout, [layout, known = layout->childItems().size()]() mutable {
        if (std::exchange(known, layout->childItems().size()) > layout->childItems().size())
            layout->ensurePolished();
    });
}

} // namespace glovebox
