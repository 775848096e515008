#pragma once

#include "app/viewmodels/dice_layout.h"

#include <QQuickPaintedItem>

namespace glovebox {

/// A row of dice at one moment of a throw: tumbling, landed, sliding into groups, and at rest.
class DiceCanvas : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    /// In the order thrown, with the kept ones first.
    Q_PROPERTY(QList<int> faces MEMBER m_faces NOTIFY changed)
    Q_PROPERTY(int kept MEMBER m_kept NOTIFY changed)
    Q_PROPERTY(int sides MEMBER m_sides NOTIFY changed)
    Q_PROPERTY(int target MEMBER m_target NOTIFY changed)
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY changed)
    Q_PROPERTY(int dieSize MEMBER m_dieSize NOTIFY changed)
    /// Room at the left and right for dice to turn in.
    Q_PROPERTY(int padding MEMBER m_padding NOTIFY changed)
    Q_PROPERTY(QColor litBody MEMBER m_litBody NOTIFY changed)
    Q_PROPERTY(QColor litPips MEMBER m_litPips NOTIFY changed)
    Q_PROPERTY(QColor plainBody MEMBER m_plainBody NOTIFY changed)
    Q_PROPERTY(QColor plainPips MEMBER m_plainPips NOTIFY changed)

public:
    explicit DiceCanvas(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

signals:
    void changed();

private:
    struct Pose {
        QPointF at;
        int frame = 0;
    };

    Pose tumbling(int index, const DiceLayout &layout, double firstFreeX) const;
    void drawDie(QPainter &painter, int face, const Pose &pose, int size, bool lit, double opacity) const;
    void drawCount(QPainter &painter, const DiceLayout &layout, double opacity) const;

    Faces m_faces;
    int m_kept = 0;
    int m_sides = 6;
    int m_target = 0;
    double m_progress = 1;
    int m_dieSize = 36;
    int m_padding = 0;
    QColor m_litBody;
    QColor m_litPips;
    QColor m_plainBody;
    QColor m_plainPips;
};

} // namespace glovebox
