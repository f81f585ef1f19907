#!/bin/sh
# The manual pages are those that the program's tables give, and are well formed.
set -eu

for page in hexreach.6 hexreach-data.5; do
    "$BUILD_DIR/man/generate" <"$SOURCE_DIR/man/$page.in" | diff -u "$SOURCE_DIR/man/$page" - || {
        echo "man/$page is out of date; run 'make manuals'"
        exit 1
    }
    if command -v mandoc >/dev/null; then
        mandoc -Tlint "$SOURCE_DIR/man/$page"
    fi
done
