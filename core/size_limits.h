#pragma once

/// Sizes well above real use, past which input is refused. docs/files.md lists them for users.
namespace glovebox::limits {

constexpr int diceInRoll = 500;
constexpr int sides = 100;
constexpr int nameLength = 200;
constexpr int detailLength = 20'000;
constexpr int proseLength = 2'000'000;
constexpr int listLength = 500;
constexpr int castMembers = 5'000;
constexpr int markdownNesting = 40;
constexpr int pictureBytes = 50 << 20;
constexpr long long picturePixels = 120'000'000;
constexpr int scriptLineBytes = 80 << 20;
constexpr int importBytes = 1 << 30;

} // namespace glovebox::limits
