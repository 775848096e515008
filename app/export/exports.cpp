#include "app/campaign/campaign.h"
#include "app/campaign/pictures.h"
#include "app/export/writers.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QPdfWriter>
#include <QSaveFile>
#include <QScopeGuard>

namespace glovebox {
namespace {

void saveWhole(const QString &path, const std::function<void(QIODevice &)> &write) {
    refuseToReplaceCampaign(path);
    QSaveFile file(path);
    const auto failure = [&] { return Refusal(Text::tr("“%1” can't be written: %2.").arg(path, file.errorString())); };
    if (!file.open(QIODevice::WriteOnly))
        throw failure();
    write(file);
    if (!file.commit())
        throw failure();
}

void withSnapshot(const QString &campaign, const Progress &progress, const std::function<void(const Story &)> &use) {
    const std::unique_ptr<CampaignFile> snapshot = CampaignFile::snapshot(campaign, [&] { progress(0); });
    const Position position = Campaign::read(*snapshot);
    use(Story(*snapshot, position));
}

void draw(const Story &story, QPagedPaintDevice &pages, const ExportChoices &choices, const Progress &progress) {
    if (choices.character || choices.blankSheet)
        drawSheet(story, choices.character ? characterCalled(*choices.character, story.position.state()).id : 0, pages);
    else
        drawBook(story, pages, progress);
}

void savePdf(const Story &story, const QString &out, const ExportChoices &choices, const Progress &progress) {
    saveWhole(out, [&](QIODevice &file) {
        QPdfWriter pdf(&file);
        pdf.setPageSize(choices.paper);
        pdf.setTitle(story.position.title());
        pdf.setCreator("Glovebox");
        draw(story, pdf, choices, progress);
    });
}

void saveMarkdown(const Story &story, const QString &out, const Progress &progress) {
    const QString folderName = QFileInfo(out).completeBaseName() + "-pictures";
    const QDir beside = QFileInfo(out).dir();
    QStringList made;
    bool madeFolder = false;
    auto undo = qScopeGuard([&] {
        for (const QString &path : std::as_const(made))
            QFile::remove(path);
        if (madeFolder)
            beside.rmdir(folderName);
    });
    // Named by their content, pictures never replace different ones.
    const PictureFolder folder = [&](const QByteArray &picture) {
        QString name = folderName + '/' +
                       QCryptographicHash::hash(picture, QCryptographicHash::Sha256).toHex().left(16) + '.' +
                       pictureSuffix(picture);
        madeFolder = madeFolder || beside.mkdir(folderName);
        if (!beside.exists(name)) {
            saveWhole(beside.filePath(name), [&](QIODevice &file) { file.write(picture); });
            made.append(beside.filePath(name));
        }
        return name;
    };
    saveWhole(out, [&](QIODevice &file) { writeMarkdown(story, file, folder, progress); });
    undo.dismiss();
}

void saveJson(const Story &story, const QString &out, const ExportChoices &choices, const Progress &progress) {
    saveWhole(out, [&](QIODevice &file) {
        if (choices.character)
            file.write(
                QJsonDocument(characterFile(story, characterCalled(*choices.character, story.position.state()).id))
                    .toJson());
        else
            writeCampaignJson(story.file, file, progress);
    });
}

} // namespace

void refuseToReplaceCampaign(const QString &path) {
    require(!CampaignFile::isCampaign(path),
            Text::tr("“%1” is a campaign, and an export never replaces one.").arg(path));
}

QPageSize ExportChoices::usualPaper() {
    const QList letter{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico, QLocale::Philippines};
    return {letter.contains(QLocale::system().territory()) ? QPageSize::Letter : QPageSize::A4};
}

void exportCampaign(const QString &campaign, const QString &out, const ExportChoices &choices,
                    const Progress &progress) {
    const QString ending = QFileInfo(out).suffix().toLower();
    require(exportEndings().contains(ending), Text::tr("An export's name ends in .md, .html, .pdf or .json."));
    require(!choices.blankSheet || ending == "pdf", Text::tr("A blank sheet is a .pdf."));
    require(!choices.character || ending == "pdf" || ending == "json",
            Text::tr("One character is a .pdf sheet or a .json file."));
    withSnapshot(campaign, progress, [&](const Story &story) {
        if (ending == "pdf")
            savePdf(story, out, choices, progress);
        else if (ending == "md")
            saveMarkdown(story, out, progress);
        else if (ending == "json")
            saveJson(story, out, choices, progress);
        else
            saveWhole(out, [&](QIODevice &file) { writeHtml(story, file, progress); });
    });
}

void printCampaign(const QString &campaign, QPagedPaintDevice &printer, const ExportChoices &choices,
                   const Progress &progress) {
    withSnapshot(campaign, progress, [&](const Story &story) { draw(story, printer, choices, progress); });
}

} // namespace glovebox
