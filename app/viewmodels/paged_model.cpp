#include "app/viewmodels/paged_model.h"

#include "app/export/story_markup.h"

#include <QScopedValueRollback>

namespace glovebox {
namespace {

constexpr int pageSize = 30;
constexpr qint64 pastTheEnd = std::numeric_limits<qint64>::min();

qint64 idOf(const QJsonObject &row) {
    return row["id"].toInteger();
}

} // namespace

PagedModel::PagedModel(QObject *parent) : QAbstractListModel(parent) {
    connect(this, &PagedModel::sourceChanged, this, &PagedModel::refresh);
    connect(this, &PagedModel::rangeChanged, this, [this] {
        beginResetModel();
        m_hasMore = false;
        m_rows = m_complete ? fetch({.size = pageSize}) : QList<QJsonObject>();
        endResetModel();
    });
}

void PagedModel::componentComplete() {
    m_complete = true;
    emit rangeChanged();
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
        m_session->attempt([&] { rows = read(m_session->story(), page); });
    m_hasMore = rows.size() >= page.size;
    return rows;
}

void PagedModel::refresh() {
    // The file is ahead of the screen while dice are in the air.
    if (!m_complete || (m_session != nullptr && m_session->isRolling()))
        return;
    const QScopedValueRollback changing(m_changing, true);
    const QList<QJsonObject> fresh = fetch({.size = std::max(pageSize, rowCount())});
    for (int row = 0; row < fresh.size() || row < m_rows.size();) {
        const qint64 held = row < m_rows.size() ? idOf(m_rows[row]) : pastTheEnd;
        const qint64 wanted = row < fresh.size() ? idOf(fresh[row]) : pastTheEnd;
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

QJsonObject PagedModel::lineView(const Line &line, const Story &story, bool withRolls) const {
    // Laying out a whole chapter in one row would hold up play. The editor has all of it.
    constexpr qsizetype longestShown = 6000;
    const bool cut = line.prose.text.size() > longestShown;
    Prose shown{cut ? line.prose.text.left(longestShown) + u'…' : line.prose.text, line.prose.mentions};
    shown.mentions.removeIf([](const Mention &mention) { return mention.at + mention.length > longestShown; });
    QList<Roll> rolls = withRolls ? story.file.history().rollsOf(line) : QList<Roll>();
    for (Roll &roll : rolls)
        if (!roll.purpose.isEmpty())
            roll.purpose = story.narrator.plain(roll.purpose);
    return {{"id", line.id},
            {"isNote", line.isNote()},
            {"weight", keyOf(line.weight)},
            {"told", line.isNote() ? QString() : toldHtml(line, story.narrator, m_seatColours)},
            {"prose", line.proseId != 0 ? proseHtml(shown, story, m_seatColours) : QString()},
            {"cut", cut},
            {"picture", line.pictureId},
            {"rolls", rollsToJson(rolls)}};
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
