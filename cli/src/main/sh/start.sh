#!/usr/bin/env bash
# Starts the jar that GLUE_TRIAGE_JAR names, or else the one that follows these lines in this file.
# Honours JAVA_HOME and JAVA_OPTS.
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
command -v "$java" >/dev/null || { echo "glue-triage: it needs Java 17 or later" >&2; exit 1; }
jar=${GLUE_TRIAGE_JAR:-$0}

own="${JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}"
options=(-XX:+IgnoreUnrecognizedVMOptions -XX:-UsePerfData)
# Java refuses this cache beside an option about class sharing. Its profiles, which come from one
# small run, would make a large log a third slower.
[[ -f $jar.aot && ! $own =~ -Xshare|SharedArchive|ArchiveClasses|AOT ]] && options+=(
  -XX:AOTCache="$jar.aot" -XX:+UnlockDiagnosticVMOptions -XX:-AOTReplayTraining '-Xlog:aot*=off' '-Xlog:cds*=off')
[[ -f $jar.jsa ]] && options+=(-XX:SharedArchiveFile="$jar.jsa" '-Xlog:cds*=off')
# The simplest collector is the quickest here, and Java refuses to be given two.
[[ $own =~ \+Use[A-Za-z0-9]+GC ]] || options+=(-XX:+UseSerialGC)
[[ -t 2 ]] && options+=(-Dgluetriage.errorTerminal=true)
if [[ -t 1 ]]; then
  options+=(-Dgluetriage.terminal=true)
  COLUMNS=${COLUMNS:-$(tput cols 2>/dev/null || true)}
  export COLUMNS
fi
# Java reads file names in the locale's character set, which must be more than ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

# shellcheck disable=SC2086 # JAVA_OPTS is a list of words
exec "$java" "${options[@]}" ${JAVA_OPTS:-} -jar "$jar" "$@"
