AC_PREREQ([2.69])
AC_INIT([Hexreach], [2.0], [], [hexreach])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])

PKG_CHECK_MODULES([CORE], [inih jansson zlib])
dnl The curses of macOS has the wide functions, but under the plain name.
PKG_CHECK_MODULES([CURSES], [ncursesw], [], [PKG_CHECK_MODULES([CURSES], [ncurses])])
AC_DEFINE([NCURSES_WIDECHAR], [1], [Makes curses.h declare its wide functions.])
PKG_CHECK_MODULES([TEST], [cmocka vterm], [],
    [AC_MSG_NOTICE([cmocka or libvterm is missing, so 'make check' will not work])])

AC_ARG_ENABLE([werror],
    [AS_HELP_STRING([--enable-werror], [treat compiler warnings in src/ as errors])])
AS_IF([test "x$enable_werror" = xyes], [WERROR=-Werror])
AC_SUBST([WERROR])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
