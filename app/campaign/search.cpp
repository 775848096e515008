#include "app/campaign/search.h"

#include "app/campaign/indexing.h"
#include "core/model/words_in_text.h"

#include <QRegularExpression>
#include <QSet>

namespace glovebox {
namespace {

/// A word, or the characters of an unspaced script that were typed together.
using Term = QStringList;
using Range = std::pair<qsizetype, qsizetype>;

QList<Term> termsIn(const QString &typed) {
    constexpr int mostWords = 40;
    QList<Term> terms;
    Word last;
    int count = 0;
    forEachWord(typed, [&](const Word &word) {
        if (word.standsAlone && last.standsAlone && last.end == word.at)
            terms.last().append(word.folded);
        else
            terms.append(Term{word.folded});
        last = word;
        return ++count < mostWords;
    });
    return terms;
}

/// Folded words hold no ASCII but letters and digits, so quotes around them leave nothing to FTS5's syntax.
QStringList queriesFor(const QList<Term> &terms) {
    QStringList quoted;
    for (const Term &term : terms)
        quoted.append('"' + term.join(' ') + '"');
    QStringList queries{quoted.join(" + "), quoted.join(' '), quoted.join("* ") + '*'};
    queries.removeDuplicates();
    return queries;
}

struct Matches {
    QList<Range> ranges;
    bool hasAllTerms = false;
};

/// Where the terms stand in a text, as far as `reach` past the first of them.
Matches findTerms(const QString &text, const QList<Term> &terms, qsizetype reach) {
    Matches found;
    QSet<qsizetype> seen;
    QList<Word> recent;
    forEachWord(text, [&](const Word &word) {
        if (recent.size() > 64)
            recent.removeFirst();
        recent.append(word);
        for (qsizetype index = 0; index < terms.size(); ++index) {
            const Term &term = terms[index];
            if (term.size() > recent.size() || !word.folded.startsWith(term.last()) ||
                !std::equal(term.rbegin() + 1, term.rend(), recent.crbegin() + 1,
                            [](const QString &part, const Word &each) { return each.folded == part; }))
                continue;
            found.ranges.append({recent.at(recent.size() - term.size()).at, word.end});
            seen.insert(index);
        }
        return found.ranges.isEmpty() || word.end - found.ranges.constFirst().first < reach;
    });
    found.hasAllTerms = seen.size() == terms.size();
    return found;
}

QList<Hit::Run> excerptOf(const QString &text, const QList<Term> &terms) {
    constexpr qsizetype whole = 400;
    constexpr qsizetype before = 60;
    constexpr qsizetype length = 240;
    static const QRegularExpression breaks(R"([\s\p{Cc}]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QList<Range> ranges = findTerms(text, terms, whole).ranges;
    const auto wholeCharacter = [&](qsizetype at) {
        return at < text.size() && text[at].isLowSurrogate() ? at - 1 : at;
    };
    qsizetype at = text.size() <= whole ? 0 : wholeCharacter(std::max<qsizetype>(0, ranges.value(0).first - before));
    const qsizetype end = text.size() <= whole ? text.size() : wholeCharacter(std::min(text.size(), at + length));

    QList<Hit::Run> runs{{at > 0 ? "…" : ""}};
    const auto takeUpTo = [&](qsizetype to, bool matches) {
        if (to = std::min(to, end); to > at)
            runs.append({text.mid(at, to - at).replace(breaks, " "), matches});
        at = std::max(at, to);
    };
    for (const auto &[from, to] : ranges) {
        takeUpTo(from, false);
        takeUpTo(to, true);
    }
    takeUpTo(end, false);
    return runs << Hit::Run{end < text.size() ? "…" : ""};
}

bool fits(const QString &text, const QList<Term> &terms) {
    return findTerms(text, terms, text.size()).hasAllTerms;
}

QList<Hit> searchSheet(const CastMember &member, const Story &story, const QList<Term> &terms) {
    QList<Hit> hits;
    const Sheet sheet = story.position.state().sheet(member.id, story.position.table());
    for (const QList<Sheet::Box> &band : sheet.bands)
        for (const Sheet::Box &box : band)
            for (const Sheet::Row &row : box.rows)
                if (fits(row.text, terms))
                    hits.append({Text::tr("%1's sheet · %2").arg(member.name, box.title), excerptOf(row.text, terms), 0,
                                 member.id, true});
    return hits;
}

/// Sheets are part of the present state, which is small enough to look through as it stands.
QList<Hit> searchSheets(const Story &story, const QList<Term> &terms) {
    QList<Hit> names;
    QList<Hit> sheets;
    for (const CastMember &member : story.position.state().cast()) {
        const bool isCharacter = member.kind == CastKind::Character;
        const QString text = isCharacter || member.about.isEmpty() ? member.name : member.name + ": " + member.about;
        const bool named = fits(text, terms);
        if (named)
            names.append(
                {isCharacter ? Text::tr("Character") : member.role, excerptOf(text, terms), 0, member.id, isCharacter});
        else if (isCharacter)
            sheets += searchSheet(member, story, terms);
    }
    return names + sheets;
}

Hit hitAt(qint64 place, const Story &story, const QList<Term> &terms) {
    if (place >= StoryIndex::castPlaces) {
        const RecordKey key{shelves::cast, place - StoryIndex::castPlaces};
        return {Text::tr("Cast"), excerptOf(searchableText({key, story.file.record(key).toObject()}, story), terms), 0,
                static_cast<int>(key.id)};
    }
    const Heading heading = story.heading(story::sectionAt(place));
    const Record record = story.file.storyBetween(place - 1, place + 1, 1).value(0);
    return {heading.caption.isEmpty() ? heading.title : heading.caption.section(" · ", 0, 0) + " · " + heading.title,
            excerptOf(searchableText(record, story), terms), place};
}

} // namespace

QList<Hit> search(const Story &story, const QString &typed, int mostHits) {
    const QList<Term> terms = termsIn(typed);
    if (terms.isEmpty())
        return {};
    QList<Hit> hits = searchSheets(story, terms).mid(0, mostHits);
    QSet<qint64> seen;
    for (const QString &query : queriesFor(terms)) {
        if (hits.size() >= mostHits)
            break;
        for (const qint64 place : story.file.index().matching(query, mostHits)) {
            if (hits.size() < mostHits && !seen.contains(place))
                hits.append(hitAt(place, story, terms));
            seen.insert(place);
        }
    }
    return hits;
}

} // namespace glovebox
