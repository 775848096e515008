#pragma once

#include "app/viewmodels/session.h"

#include <QAbstractListModel>

namespace glovebox {

/// Rows from the campaign file, newest first, read a page at a time as a view scrolls. The one role is `item`.
class PagedModel : public QAbstractListModel {
    Q_OBJECT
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

signals:
    void sourceChanged();

protected:
    /// Each row has an `id`, and they fall.
    virtual QList<QJsonObject> read(Page page) const = 0;
    /// A line in Qt's styled text, with names in their colours and nothing that a player typed taken for markup.
    QString styled(const Line &line) const;

private:
    QList<QJsonObject> fetch(Page page);
    void refresh();

    Session *m_session = nullptr;
    QStringList m_seatColours;
    QList<QJsonObject> m_rows;
    bool m_hasMore = false;
    bool m_changing = false; ///< A view may ask for more while it is being told of a change.
};

} // namespace glovebox
