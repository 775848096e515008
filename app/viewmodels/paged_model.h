#pragma once

#include "app/viewmodels/session.h"

#include <QAbstractListModel>
#include <QQmlParserStatus>

namespace glovebox {

/// Rows from the campaign file, read a page at a time as a view scrolls. The one role is `item`.
class PagedModel : public QAbstractListModel, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ANONYMOUS
    Q_PROPERTY(glovebox::Session *session READ session WRITE setSession NOTIFY sourceChanged)
    Q_PROPERTY(QStringList seatColours MEMBER m_seatColours NOTIFY sourceChanged)

public:
    explicit PagedModel(QObject *parent = nullptr);

    Session *session() const { return m_session; }
    void setSession(Session *session);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;
    bool canFetchMore(const QModelIndex &parent) const override;
    void fetchMore(const QModelIndex &parent) override;

    // Nothing is read until every property is set.
    void classBegin() override { m_complete = false; }
    void componentComplete() override;

signals:
    void sourceChanged();
    /// Other rows altogether are wanted.
    void rangeChanged();

protected:
    /// Each row has an `id`, and they fall.
    virtual QList<QJsonObject> read(const Story &story, Page page) const = 0;
    QJsonObject lineView(const Line &line, const Story &story, bool withRolls = true) const;
    const QStringList &seatColours() const { return m_seatColours; }

private:
    QList<QJsonObject> fetch(Page page);
    void refresh();

    Session *m_session = nullptr;
    QStringList m_seatColours;
    QList<QJsonObject> m_rows;
    bool m_complete = true;
    bool m_hasMore = false;
    bool m_changing = false; ///< A view may ask for more while it is being told of a change.
};

} // namespace glovebox
