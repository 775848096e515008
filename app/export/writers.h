#pragma once

#include "app/export/exports.h"

class QIODevice;

namespace glovebox {

/// Puts a picture beside a Markdown file and gives its relative address.
using PictureFolder = std::function<QString(const QByteArray &picture)>;

void writeHtml(const Story &story, QIODevice &out, const Progress &progress);
void writeMarkdown(const Story &story, QIODevice &out, const PictureFolder &folder, const Progress &progress);
void writeCampaignJson(const CampaignFile &file, QIODevice &out, const Progress &progress);
QJsonObject characterFile(const Story &story, int character);
void drawBook(const Story &story, QPagedPaintDevice &pages, const Progress &progress);
/// Character 0 is a blank sheet.
void drawSheet(const Story &story, int character, QPagedPaintDevice &pages);

/// The name and version that open each of our JSON files.
struct FileFormat {
    const char *name;
    int version;

    /// Refuses any other format, and a newer version.
    void check(const QJsonObject &document) const;
};
constexpr FileFormat campaignFormat{"glovebox-campaign", 1};
constexpr FileFormat characterFormat{"glovebox-character", 1};

} // namespace glovebox
