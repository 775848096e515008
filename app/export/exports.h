#pragma once

#include "app/campaign/progress.h"
#include "app/campaign/story.h"
#include "app/export/json_file.h"

#include <QPageSize>

class QPagedPaintDevice;

namespace glovebox {

struct ExportChoices {
    /// With a character, `.json` is that character's file and `.pdf` their sheet.
    std::optional<Ref> character = {};
    bool blankSheet = false;
    QPageSize paper = usualPaper();

    /// Letter where that is the custom, and A4 elsewhere.
    static QPageSize usualPaper();
};

inline QStringList exportEndings() {
    return {"md", "html", "pdf", "json"};
}

/// Writes `out` in the format that its ending names. It reads a snapshot, so play can go on meanwhile. A failure
/// leaves no partial file and harms no existing one, and a campaign is never replaced. PDFs need a QGuiApplication.
void exportCampaign(const QString &campaign, const QString &out, const ExportChoices &choices,
                    const Progress &progress);

void refuseToReplaceCampaign(const QString &path);

/// Draws what a `.pdf` export would hold on a printer.
void printCampaign(const QString &campaign, QPagedPaintDevice &printer, const ExportChoices &choices,
                   const Progress &progress);

/// Makes a new campaign from an export, or refuses, naming the field at fault.
void importCampaign(const JsonFile &document, const QString &path, const Progress &progress);

/// Reads a JSON file of ours, or refuses, naming the line at fault.
JsonFile readJsonFile(const QString &path);
bool isCharacterFile(const JsonFile &document);
/// The `import-character` action for a character's file, still without its player.
QJsonObject characterImport(const JsonFile &document, const Game &game);

} // namespace glovebox
