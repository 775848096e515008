#pragma once

#include "core/refusal.h"

namespace glovebox::fuzz {

/// libFuzzer keeps the input of a run that aborts.
inline void expect(bool holds, const QString &otherwise) {
    if (!holds)
        qFatal("Finding: %s", qPrintable(otherwise));
}

/// For work whose input has been accepted, so that it is too late to refuse.
template <class Work> void mustWork(const QString &what, Work work) {
    try {
        work();
    } catch (const Refusal &refusal) {
        expect(false, what + " was refused: " + refusal.reason);
    }
}

/// For work that may be refused, as long as it says why. False if it was.
template <class Work> bool mayWork(Work work) {
    try {
        work();
        return true;
    } catch (const Refusal &refusal) {
        expect(!refusal.reason.isEmpty(), "A refusal gives no reason.");
        return false;
    }
}

} // namespace glovebox::fuzz
