PHP_ARG_ENABLE([jnibridge],
  [whether to enable jnibridge],
  [AS_HELP_STRING([--enable-jnibridge], [Enable JNI for PHP])])

PHP_ARG_WITH([jnibridge-jdk],
  [for the JDK that builds jnibridge],
  [AS_HELP_STRING([--with-jnibridge-jdk=DIR], [The JDK to build with (default: JAVA_HOME, then the javac on PATH)])],
  [yes],
  [no])

dnl JNIBRIDGE_MISSING(what, Debian package, Homebrew formula)
AC_DEFUN([JNIBRIDGE_MISSING],
  [AC_MSG_ERROR([jnibridge needs $1. Install $2 (Debian, Ubuntu) or $3 (Homebrew).])])

dnl JNIBRIDGE_FIND_GENERATOR(variable, program, least major version)
AC_DEFUN([JNIBRIDGE_FIND_GENERATOR], [
  AC_PATH_PROG([$1], [$2])
  jnibridge_major=$("$$1" --version 2>/dev/null | $SED -n '1s/.* \([[0-9]]*\)\..*/\1/p')
  if test "${jnibridge_major:-0}" -lt $3; then
    JNIBRIDGE_MISSING([$2 $3 or later on PATH], [$2], [$2])
  fi
  PHP_SUBST([$1])
])

dnl JNIBRIDGE_FIND_LIBRARY(variable prefix, pkg-config module, least version)
AC_DEFUN([JNIBRIDGE_FIND_LIBRARY], [
  PKG_CHECK_MODULES([$1], [$2 >= $3],, [JNIBRIDGE_MISSING([$2 $3 or later], [$2-dev], [$2])])
  PHP_EVAL_INCLINE([$$1_CFLAGS])
  PHP_EVAL_LIBLINE([$$1_LIBS], [JNIBRIDGE_SHARED_LIBADD])
])

dnl The JDK supplies jni.h, jvmti.h and javac. The module never links its libjvm.
AC_DEFUN([JNIBRIDGE_FIND_JDK], [
  AC_MSG_CHECKING([for a JDK])
  if test "$PHP_JNIBRIDGE_JDK" != "yes"; then
    JNIBRIDGE_JDK=$PHP_JNIBRIDGE_JDK
  elif test -f "$JAVA_HOME/include/jni.h"; then
    JNIBRIDGE_JDK=$JAVA_HOME
  else
    JNIBRIDGE_JDK=$(javac -J-XshowSettings:properties -version 2>&1 | $SED -n 's/^ *java\.home = //p')
  fi
  jnibridge_major=$("$JNIBRIDGE_JDK/bin/javac" -version 2>&1 | $SED -n 's/^javac \([[0-9]]*\).*/\1/p')
  AC_MSG_RESULT([${JNIBRIDGE_JDK:-no}])
  if test ! -f "$JNIBRIDGE_JDK/include/jni.h" || test "${jnibridge_major:-0}" -lt 17; then
    JNIBRIDGE_MISSING([JDK 17 or later, which --with-jnibridge-jdk=DIR can name], [default-jdk-headless], [openjdk])
  fi

  PHP_ADD_INCLUDE([$JNIBRIDGE_JDK/include])
  dnl jni_md.h is in a folder named for the operating system.
  for jnibridge_header in "$JNIBRIDGE_JDK"/include/*/jni_md.h; do
    jnibridge_folder=$(dirname "$jnibridge_header")
    PHP_ADD_INCLUDE([$jnibridge_folder])
  done
  PHP_SUBST([JNIBRIDGE_JDK])
])

if test "$PHP_JNIBRIDGE" != "no"; then
  if test -n "$PHP_CONFIG" && test "$("$PHP_CONFIG" --vernum)" -lt 80200; then
    AC_MSG_ERROR([jnibridge needs PHP 8.2 or later.])
  fi

  JNIBRIDGE_FIND_JDK
  JNIBRIDGE_FIND_GENERATOR([JNIBRIDGE_RE2C], [re2c], [2])
  JNIBRIDGE_FIND_GENERATOR([JNIBRIDGE_BISON], [bison], [3])

  if test -z "$PKG_CONFIG"; then
    JNIBRIDGE_MISSING([pkg-config], [pkg-config], [pkgconf])
  fi
  JNIBRIDGE_FIND_LIBRARY([JNIBRIDGE_FFI], [libffi], [3.0])
  JNIBRIDGE_FIND_LIBRARY([JNIBRIDGE_ZIP], [libzip], [1.5])
  JNIBRIDGE_FIND_LIBRARY([JNIBRIDGE_DEFLATE], [libdeflate], [1.0])

  dnl Before glibc 2.34, dlopen and threads are in libraries of their own.
  dnl Libraries and the JVM keep pointers into the module, so it must never be unloaded.
  AS_CASE([$host_os],
    [darwin*], [],
    [linux*], [
      PHP_EVAL_LIBLINE([-ldl -lm -pthread], [JNIBRIDGE_SHARED_LIBADD])
      JNIBRIDGE_SHARED_LIBADD="$JNIBRIDGE_SHARED_LIBADD -lpthread -Wl,-z,nodelete"
    ],
    [JNIBRIDGE_SHARED_LIBADD="$JNIBRIDGE_SHARED_LIBADD -lpthread -Wl,-z,nodelete"])
  PHP_SUBST([JNIBRIDGE_SHARED_LIBADD])

  dnl Every C file below src/ is compiled, but for those of Windows, and the shared JVM's program.
  dnl Makefile.frag turns src/NAME.re and src/NAME.y into build/generated/NAME.c, in the build folder.
  jnibridge_root=PHP_EXT_SRCDIR([jnibridge])
  jnibridge_build=PHP_EXT_BUILDDIR([jnibridge])
  AS_CASE([$host_os],
    [linux*], [JNIBRIDGE_HAS_SERVER=yes jnibridge_left_out=src/jvm/shared/server],
    [JNIBRIDGE_HAS_SERVER= jnibridge_left_out=src/jvm/shared])
  PHP_SUBST([JNIBRIDGE_HAS_SERVER])
  JNIBRIDGE_SERVER_LIBS="$JNIBRIDGE_FFI_LIBS $JNIBRIDGE_DEFLATE_LIBS -ldl -lm -pthread"
  PHP_SUBST([JNIBRIDGE_SERVER_LIBS])
  jnibridge_sources=$(cd "$jnibridge_root" &&
    find src -name '*.c' ! -name '*_windows.c' ! -path "$jnibridge_left_out/*" | LC_ALL=C sort)
  jnibridge_generated=$(cd "$jnibridge_root" && find src -name '*.re' -o -name '*.y' |
    $SED -e 's,^src,build/generated,' -e 's/\.re$/.c/' -e 's/\.y$/.c/' | LC_ALL=C sort)
  jnibridge_flags="-std=gnu11 -fvisibility=hidden -MP -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1"
  jnibridge_flags="$jnibridge_flags -I$jnibridge_root/src -I$jnibridge_build/build"

  dnl PHP's source tree always has PDO's headers. An installed PHP has them only if it was built with PDO.
  AC_MSG_CHECKING([for PDO's headers])
  if test -z "$PHP_CONFIG" || test -f "$("$PHP_CONFIG" --include-dir)/ext/pdo/php_pdo_driver.h"; then
    AC_MSG_RESULT([yes])
  else
    AC_MSG_RESULT([no, so the PDO driver is left out])
    jnibridge_sources=$(echo "$jnibridge_sources" | grep -v '^src/pdo/')
    jnibridge_flags="$jnibridge_flags -DJB_WITHOUT_PDO"
  fi

  dnl To PHP's macros, a folder that starts with a slash is within the build folder.
  if test "$ext_shared" = "yes"; then
    PHP_ADD_SOURCES_X([/$jnibridge_build], [$jnibridge_generated], [$jnibridge_flags -DZEND_COMPILE_DL_EXT=1],
      [shared_objects_jnibridge], [yes])
  else
    PHP_ADD_SOURCES([/$jnibridge_build], [$jnibridge_generated], [$jnibridge_flags])
  fi
  PHP_NEW_EXTENSION([jnibridge], [jnibridge.c $jnibridge_sources], [$ext_shared],, [$jnibridge_flags])
  PHP_ADD_EXTENSION_DEP([jnibridge], [date])
  PHP_ADD_EXTENSION_DEP([jnibridge], [json])
  PHP_ADD_EXTENSION_DEP([jnibridge], [pdo], [true])
  PHP_ADD_EXTENSION_DEP([jnibridge], [spl])
  for jnibridge_folder in $(for file in $jnibridge_sources; do echo "${file%/*}"; done | sort -u); do
    PHP_ADD_BUILD_DIR([$jnibridge_build/$jnibridge_folder])
  done

  JNIBRIDGE_OBJECTS=$(for file in $jnibridge_sources $jnibridge_generated; do
    printf '%s ' "$jnibridge_build/${file%.c}.lo"
  done)
  PHP_SUBST([JNIBRIDGE_OBJECTS])
  PHP_ADD_MAKEFILE_FRAGMENT
  PHP_ADD_MAKEFILE_FRAGMENT([$jnibridge_root/tests/Makefile.frag])
fi
