# One non-recursive build. Each layer lists its files, and those of its subfolders, in files.am.

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -DPKGDATADIR='"$(pkgdatadir)"' \
	$(CORE_CFLAGS) $(CURSES_CFLAGS)
# Tables and commands leave their unused members to be zeroed.
AM_CFLAGS = -std=c11 -Wall -Wextra -Wno-missing-field-initializers \
	-Werror=implicit-function-declaration
STRICT_CFLAGS = $(AM_CFLAGS) -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion \
	-Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla \
	-Wundef $(WERROR)
ARFLAGS = cr

noinst_LIBRARIES = libhexreach.a
libhexreach_a_CFLAGS = $(STRICT_CFLAGS)
libhexreach_a_SOURCES =

bin_PROGRAMS = hexreach
hexreach_CFLAGS = $(STRICT_CFLAGS)
hexreach_SOURCES = src/cli/main.c
hexreach_LDADD = libhexreach.a $(CORE_LIBS) $(CURSES_LIBS)

# A test program is built from the one file of its name.
AM_DEFAULT_SOURCE_EXT = .c
check_LIBRARIES = libsupport.a
libsupport_a_SOURCES =
LDADD = libsupport.a libhexreach.a $(CORE_LIBS) $(CURSES_LIBS) $(TEST_LIBS)
AM_CPPFLAGS += -I$(srcdir)/tests $(TEST_CFLAGS) -DSOURCE_DIR='"$(abs_srcdir)"' \
	-DBUILD_DIR='"$(abs_builddir)"'
check_PROGRAMS =
dist_check_SCRIPTS =
TESTS = $(check_PROGRAMS) $(dist_check_SCRIPTS)
AM_TESTS_ENVIRONMENT = SOURCE_DIR='$(abs_srcdir)' BUILD_DIR='$(abs_builddir)' MAKE='$(MAKE)'; \
	export SOURCE_DIR BUILD_DIR MAKE;

# Programs built only on request: benchmarks, surveys of many games, fuzzers.
BENCHMARKS =
SURVEYS =
EXTRA_PROGRAMS = $(BENCHMARKS) $(SURVEYS)
CLEANFILES = $(EXTRA_PROGRAMS)
dist_man_MANS =
nobase_dist_doc_DATA = README.md CHANGELOG.md examples/bot.py
EXTRA_DIST = bootstrap docs .clang-format .clang-tidy

# Automake's summary hides each program's own, so `make test` prints those as well.
test: all
	@$(MAKE) $(AM_MAKEFLAGS) V=0 $(check_LIBRARIES) $(check_PROGRAMS) >/dev/null
	@VERBOSE=1 $(MAKE) $(AM_MAKEFLAGS) check
	@grep -hE '^\[(=+\] [0-9]+ test|  PASSED  )' $(TEST_LOGS)

run_each = for program in $$programs; do \
		$(MAKE) -s $(AM_MAKEFLAGS) V=0 $$program >/dev/null && \
		echo && echo "== $$program" && ./$$program || exit 1; \
	done
bench: all $(check_LIBRARIES)
	@programs='$(BENCHMARKS)'; $(run_each)
survey: all $(check_LIBRARIES)
	@programs='$(SURVEYS)'; $(run_each)

.PHONY: test bench survey

# The program looks for its data beside itself first.
all-local:
	$(AM_V_at)test -e data || $(LN_S) '$(abs_srcdir)/data' data

# EXTRA_DIST would take that link for the folder.
dist-hook:
	cp -R '$(srcdir)/data' '$(distdir)'

distclean-local:
	test ! -L data || rm data

# Only the listing changes folder, since DESTDIR may be relative.
list_data = (cd '$(srcdir)/data' && find . -name '*.ini' -o -name 'page.*')
list_docs = (cd '$(srcdir)' && find docs -name '*.md' -o -name '*.png')

install-data-local:
	$(list_data) | while read -r file; do \
		$(MKDIR_P) "$(DESTDIR)$(pkgdatadir)/$${file%/*}" && \
		$(INSTALL_DATA) "$(srcdir)/data/$$file" "$(DESTDIR)$(pkgdatadir)/$$file" || exit 1; \
	done
	$(list_docs) | while read -r file; do \
		$(MKDIR_P) "$(DESTDIR)$(docdir)/$${file%/*}" && \
		$(INSTALL_DATA) "$(srcdir)/$$file" "$(DESTDIR)$(docdir)/$$file" || exit 1; \
	done

uninstall-local:
	$(list_data) | while read -r file; do rm -f "$(DESTDIR)$(pkgdatadir)/$$file"; done
	$(list_docs) | while read -r file; do rm -f "$(DESTDIR)$(docdir)/$$file"; done

include src/base/files.am
include src/rules/files.am
include src/world/files.am
include src/game/files.am
include src/view/files.am
include src/text/files.am
include src/ai/files.am
include src/match/files.am
include src/bot/files.am
include src/store/files.am
include src/spectator/files.am
include src/ui/files.am
include src/cli/files.am
include man/files.am
include tests/files.am
include benchmarks/files.am
include surveys/files.am
include fuzz/files.am
