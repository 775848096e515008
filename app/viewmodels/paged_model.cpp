#include "app/viewmodels/paged_model.h"

#include <QScopedValueRollback>

namespace glovebox {
namespace {

constexpr int pageSize = 40;

qint64 idOf(const QJsonObject &row) {
    return row["id"].toInteger();
}

} // namespace

PagedModel::PagedModel(QObject *parent) : QAbstractListModel(parent) {
    connect(this, &PagedModel::sourceChanged, this, &PagedModel::refresh);
}

void PagedModel::setSession(Session *session) {
    if (m_session != nullptr)
        m_session->disconnect(this);
    m_session = session;
    if (m_session != nullptr)
        connect(m_session, &Session::changed, this, &PagedModel::refresh);
    emit sourceChanged();
}

QList<QJsonObject> PagedModel::fetch(Page page) {
    QList<QJsonObject> rows;
    if (m_session != nullptr && m_session->isOpen())
        m_session->attempt([&] { rows = read(page); });
    m_hasMore = rows.size() >= page.size;
    return rows;
}

void PagedModel::refresh() {
    // The file is ahead of the screen while dice are in the air.
    if (m_session != nullptr && m_session->isRolling())
        return;
    const QScopedValueRollback changing(m_changing, true);
    const QList<QJsonObject> fresh = fetch({.size = std::max(pageSize, rowCount())});
    for (int row = 0; row < fresh.size() || row < m_rows.size();) {
        const qint64 held = row < m_rows.size() ? idOf(m_rows[row]) : -1;
        const qint64 wanted = row < fresh.size() ? idOf(fresh[row]) : -1;
        if (held > wanted) {
            beginRemoveRows({}, row, row);
            m_rows.removeAt(row);
            endRemoveRows();
            continue;
        }
        if (held < wanted) {
            beginInsertRows({}, row, row);
            m_rows.insert(row, fresh[row]);
            endInsertRows();
        } else if (std::exchange(m_rows[row], fresh[row]) != fresh[row]) {
            emit dataChanged(index(row), index(row));
        }
        ++row;
    }
}

bool PagedModel::canFetchMore(const QModelIndex &parent) const {
    return !parent.isValid() && m_hasMore && !m_changing;
}

void PagedModel::fetchMore(const QModelIndex &parent) {
    if (!canFetchMore(parent) || m_rows.isEmpty())
        return;
    const QScopedValueRollback changing(m_changing, true);
    const QList<QJsonObject> older = fetch({idOf(m_rows.constLast()), pageSize});
    if (older.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(older.size()) - 1);
    m_rows += older;
    endInsertRows();
}

QString PagedModel::styled(const Line &line) const {
    QString text;
    for (const Span &span : m_session->shown().narrator().tell(line.kind, line.args)) {
        const QString words = span.text.toHtmlEscaped();
        if (span.colour >= 0)
            text += QString(R"(<font color="%1"><b>%2</b></font>)").arg(m_seatColours.value(span.colour), words);
        else
            text += span.quoted ? "<i>" + words + "</i>" : words;
    }
    return text;
}

int PagedModel::rowCount(const QModelIndex &parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant PagedModel::data(const QModelIndex &index, int role) const {
    return index.isValid() && role == Qt::UserRole ? QVariant(m_rows[index.row()]) : QVariant();
}

QHash<int, QByteArray> PagedModel::roleNames() const {
    return {{Qt::UserRole, "item"}};
}

} // namespace glovebox
