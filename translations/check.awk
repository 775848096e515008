# Names every message in the given .ts files that is unfinished, lacks a plural form or has other gaps than its source.

function inside(text, tag) {
    sub(".*<" tag "( [^>]*)?>", "", text)
    sub("</" tag ">.*", "", text)
    return text
}

# Whether each gap and tag of `text` is in `other`. A singular may spell its count out.
function gapsAreIn(text, other, isSingular,    gap) {
    while (match(text, /%L?[1-9n]|[{][A-Za-z0-9_-]+[}]|&lt;\/?[a-z]+/)) {
        gap = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        if (!index(other, gap) && !(isSingular && gap ~ /^(%L?n|[{]n[}])$/))
            return 0
    }
    return 1
}

function fault(what) {
    print FILENAME ": " context ": " what ": " source
    failed = 1
}

function check(text, isSingular) {
    if (text == "")
        fault("a form is empty")
    else if (!gapsAreIn(source, text, isSingular) || !gapsAreIn(text, source, 0))
        fault("the gaps differ")
}

BEGIN { RS = "</message>" }

/<name>/ { context = inside($0, "name") }

/<source>/ {
    source = inside($0, "source")
    if (context == "Text")
        fault("lupdate did not see that this is glovebox::Text")
    else if (/<translation type="unfinished"/)
        fault("unfinished")
    else if (/<message numerus="yes"/) {
        forms = split($0, form, "</numerusform>") - 1
        for (n = 1; n <= forms; ++n)
            check(inside(form[n], "numerusform"), n == 1)
    } else
        check(inside($0, "translation"), 0)
}

END {
    if (failed)
        print "Run ./dev translations, and mend these messages in translations/. See docs/languages.md."
    exit failed
}
